<?xml version="1.0" encoding="utf-8"?>
<testsuites name="Replication conformance report" time="119.3">
  <testsuite name="readability.corpus.languages" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.corpus.languages" name="ar">
    </testcase>
    <testcase classname="readability.corpus.languages" name="en">
    </testcase>
    <testcase classname="readability.corpus.languages" name="fr">
    </testcase>
    <testcase classname="readability.corpus.languages" name="hi">
    </testcase>
    <testcase classname="readability.corpus.languages" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.corpus.size" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.corpus.size" name="sentences">
    </testcase>
  </testsuite>
  <testsuite name="readability.corpus.domains" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="readability.corpus.domains" name="domains">
      <skipped type="inconclusive" message="inconclusive: observed 20, reported 21"/>
    </testcase>
  </testsuite>
  <testsuite name="readability.corpus.skew" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.corpus.skew" name="heaviest: en">
    </testcase>
    <testcase classname="readability.corpus.skew" name="heaviest: ar">
    </testcase>
    <testcase classname="readability.corpus.skew" name="heaviest: fr">
    </testcase>
    <testcase classname="readability.corpus.skew" name="heaviest: ru">
    </testcase>
    <testcase classname="readability.corpus.skew" name="flattest">
    </testcase>
  </testsuite>
  <testsuite name="readability.split.ratio" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.split.ratio" name="any corpus">
    </testcase>
    <testcase classname="readability.split.ratio" name="this run: ar">
    </testcase>
    <testcase classname="readability.split.ratio" name="this run: en">
    </testcase>
    <testcase classname="readability.split.ratio" name="this run: fr">
    </testcase>
    <testcase classname="readability.split.ratio" name="this run: hi">
    </testcase>
    <testcase classname="readability.split.ratio" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.split.stratified" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.split.stratified" name="any corpus">
    </testcase>
    <testcase classname="readability.split.stratified" name="this run: ar">
    </testcase>
    <testcase classname="readability.split.stratified" name="this run: en">
    </testcase>
    <testcase classname="readability.split.stratified" name="this run: fr">
    </testcase>
    <testcase classname="readability.split.stratified" name="this run: hi">
    </testcase>
    <testcase classname="readability.split.stratified" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.split.disjoint" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.split.disjoint" name="any corpus">
    </testcase>
    <testcase classname="readability.split.disjoint" name="this run: ar">
    </testcase>
    <testcase classname="readability.split.disjoint" name="this run: en">
    </testcase>
    <testcase classname="readability.split.disjoint" name="this run: fr">
    </testcase>
    <testcase classname="readability.split.disjoint" name="this run: hi">
    </testcase>
    <testcase classname="readability.split.disjoint" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.split.repeats" tests="5" failures="0" errors="0" skipped="3">
    <testcase classname="readability.split.repeats" name="ar">
      <skipped type="differs" message="differs: 1 to 4 of 584 test sentences recur, over 8 splits of ours."/>
    </testcase>
    <testcase classname="readability.split.repeats" name="en">
    </testcase>
    <testcase classname="readability.split.repeats" name="fr">
    </testcase>
    <testcase classname="readability.split.repeats" name="hi">
      <skipped type="differs" message="differs: 1 to 4 of 447 test sentences recur, over 8 splits of ours."/>
    </testcase>
    <testcase classname="readability.split.repeats" name="ru">
      <skipped type="differs" message="differs: 1 to 4 of 527 test sentences recur, over 8 splits of ours."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.sources" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.pool.sources" name="any corpora">
    </testcase>
    <testcase classname="readability.pool.sources" name="this run: ar">
    </testcase>
    <testcase classname="readability.pool.sources" name="this run: en">
    </testcase>
    <testcase classname="readability.pool.sources" name="this run: fr">
    </testcase>
    <testcase classname="readability.pool.sources" name="this run: hi">
    </testcase>
    <testcase classname="readability.pool.sources" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.size" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="readability.pool.size" name="en">
    </testcase>
    <testcase classname="readability.pool.size" name="ar">
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.isolation" tests="7" failures="0" errors="0" skipped="3">
    <testcase classname="readability.pool.isolation" name="no path leads there">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.count" tests="5" failures="0" errors="0" skipped="2">
    <testcase classname="readability.features.count" name="ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.count" name="en">
    </testcase>
    <testcase classname="readability.features.count" name="fr">
    </testcase>
    <testcase classname="readability.features.count" name="hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.count" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.parser" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.features.parser" name="ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.parser" name="en">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
    <testcase classname="readability.features.parser" name="fr">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
    <testcase classname="readability.features.parser" name="hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.parser" name="ru">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.lftk" tests="5" failures="0" errors="0" skipped="2">
    <testcase classname="readability.features.lftk" name="ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.lftk" name="en">
    </testcase>
    <testcase classname="readability.features.lftk" name="fr">
    </testcase>
    <testcase classname="readability.features.lftk" name="hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.lftk" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.no-formulas" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.features.no-formulas" name="what is asked of lftk">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: en">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: fr">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.train-only" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.train-only" name="other rows change nothing">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.zero-variance" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.zero-variance" name="any table">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.distance" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.distance" name="any table">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.linkage" tests="7" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.linkage" name="any table">
    </testcase>
    <testcase classname="readability.selection.linkage" name="worked example">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.representative" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.representative" name="any table">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.count" tests="5" failures="0" errors="0" skipped="2">
    <testcase classname="readability.selection.count" name="ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.count" name="en">
    </testcase>
    <testcase classname="readability.selection.count" name="fr">
    </testcase>
    <testcase classname="readability.selection.count" name="hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.selection.count" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.families" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.families" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.scaling" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.scaling" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.class-weights" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.class-weights" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.tuning" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.tuning" name="the rows that each fit receives">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.qwk" tests="7" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.qwk" name="any levels present">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="one error at growing distance">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.refit" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.classifiers.refit" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.models" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.models" name="ten separate jobs">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.head" tests="13" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: bert">
    </testcase>
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: xlm-roberta">
    </testcase>
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: camembert">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.layers" tests="10" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.layers" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.layers" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.training" tests="15" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.training" name="the optimizers steps">
    </testcase>
    <testcase classname="readability.encoders.training" name="batches are random and cover the split">
    </testcase>
    <testcase classname="readability.encoders.training" name="the gradient is that of the mean cross entropy: bert">
    </testcase>
    <testcase classname="readability.encoders.training" name="the gradient is that of the mean cross entropy: xlm-roberta">
    </testcase>
    <testcase classname="readability.encoders.training" name="the gradient is that of the mean cross entropy: camembert">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.rate-search" tests="12" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.rate-search" name="each rate starts afresh">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="any rate can win">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.checkpoint" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.checkpoint" name="any best epoch">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.rate-chosen" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.encoders.rate-chosen" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.learned" tests="10" failures="0" errors="0" skipped="8">
    <testcase classname="readability.encoders.learned" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.learned" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.linear" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.shap.linear" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.tree" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.shap.tree" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.local-accuracy" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.shap.local-accuracy" name="any table">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.consistency" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.shap.consistency" name="any table">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: en">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: fr">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.importance" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.shap.importance" name="any values">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.ranks" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.borda.ranks" name="any scale">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.score" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.borda.score" name="any importances">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.score" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.concepts" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.borda.concepts" name="any importances">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.concept-set" tests="7" failures="0" errors="0" skipped="2">
    <testcase classname="readability.tcav.concept-set" name="any values">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="ties do not follow file order">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.random-sets" tests="6" failures="0" errors="0" skipped="2">
    <testcase classname="readability.tcav.random-sets" name="any pool">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ar">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;ar&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;ar&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: hi">
      <skipped type="blocked" message="blocked: Stanza&#39;s models for &#39;hi&#39; are missing. Remedy: run `python -c &#34;import stanza; stanza.download(&#39;hi&#39;)&#34;`."/>
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.repeats" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.repeats" name="at the papers numbers">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.activations" tests="13" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.activations" name="one sentence at a time: bert">
    </testcase>
    <testcase classname="readability.tcav.activations" name="one sentence at a time: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.activations" name="one sentence at a time: camembert">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.cav" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.cav" name="any states">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.accuracy" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.accuracy" name="any states">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.derivative" tests="14" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.derivative" name="finite differences: bert">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="finite differences: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="finite differences: camembert">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="saturated softmax">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.score" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.score" name="any gradients">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.test-pool" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.test-pool" name="a model that errs">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.length" tests="13" failures="0" errors="0" skipped="8">
    <testcase classname="readability.tcav.length" name="the last token counts: bert">
    </testcase>
    <testcase classname="readability.tcav.length" name="the last token counts: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.length" name="the last token counts: camembert">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.t-test" tests="12" failures="0" errors="0" skipped="8">
    <testcase classname="readability.significance.t-test" name="any scores">
    </testcase>
    <testcase classname="readability.significance.t-test" name="equal scores">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.bonferroni" tests="12" failures="0" errors="0" skipped="8">
    <testcase classname="readability.significance.bonferroni" name="plots of known size">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="plots of unequal size">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.decision" tests="11" failures="0" errors="0" skipped="8">
    <testcase classname="readability.significance.decision" name="any scores">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.placebo" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.significance.placebo" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="en-specific">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="en-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
</testsuites>
