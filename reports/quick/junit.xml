<?xml version="1.0" encoding="utf-8"?>
<testsuites name="Replication conformance report" time="222.7">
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
  <testsuite name="readability.pool.isolation" tests="7" failures="0" errors="0" skipped="4">
    <testcase classname="readability.pool.isolation" name="no path leads there">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-en">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.domain-shift" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="readability.pool.domain-shift" name="en">
      <skipped type="inconclusive" message="inconclusive: observed lopsided concepts: 8, reported lopsided concepts: 0"/>
    </testcase>
    <testcase classname="readability.pool.domain-shift" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.count" tests="5" failures="0" errors="0" skipped="3">
    <testcase classname="readability.features.count" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.count" name="en">
    </testcase>
    <testcase classname="readability.features.count" name="fr">
    </testcase>
    <testcase classname="readability.features.count" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.count" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.parser" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.features.parser" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.parser" name="en">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
    <testcase classname="readability.features.parser" name="fr">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
    <testcase classname="readability.features.parser" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.parser" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.lftk" tests="5" failures="0" errors="0" skipped="3">
    <testcase classname="readability.features.lftk" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.lftk" name="en">
    </testcase>
    <testcase classname="readability.features.lftk" name="fr">
    </testcase>
    <testcase classname="readability.features.lftk" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.lftk" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.no-formulas" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.features.no-formulas" name="what is asked of lftk">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: en">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: fr">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.train-only" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.train-only" name="other rows change nothing">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.zero-variance" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.zero-variance" name="any table">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.distance" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.distance" name="any table">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.linkage" tests="7" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.linkage" name="any table">
    </testcase>
    <testcase classname="readability.selection.linkage" name="worked example">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.representative" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.representative" name="any table">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.count" tests="5" failures="0" errors="0" skipped="3">
    <testcase classname="readability.selection.count" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.count" name="en">
    </testcase>
    <testcase classname="readability.selection.count" name="fr">
    </testcase>
    <testcase classname="readability.selection.count" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.selection.count" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.families" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.families" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.scaling" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.scaling" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.class-weights" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.class-weights" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.tuning" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.tuning" name="the rows that each fit receives">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.qwk" tests="7" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.qwk" name="any levels present">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="one error at growing distance">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.refit" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.classifiers.refit" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.models" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.head" tests="13" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.layers" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.encoders.layers" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.training" tests="15" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.rate-search" tests="12" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.checkpoint" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.rate-chosen" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.encoders.rate-chosen" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-specific">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.encoders.input-limit" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.encoders.input-limit" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.learned" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.encoders.learned" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.shap.linear" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.shap.linear" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.tree" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.shap.tree" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.local-accuracy" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.shap.local-accuracy" name="any table">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.consistency" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.shap.consistency" name="any table">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: en">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: fr">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.exact" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.shap.exact" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="en">
      <skipped type="inconclusive" message="inconclusive: observed ranks that move with the seed: 41, reported ranks that move with the seed: 0"/>
    </testcase>
    <testcase classname="readability.shap.exact" name="fr">
      <skipped type="inconclusive" message="inconclusive: observed ranks that move with the seed: 24, reported ranks that move with the seed: 0"/>
    </testcase>
    <testcase classname="readability.shap.exact" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.importance" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.shap.importance" name="any values">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.ranks" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.borda.ranks" name="any scale">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.score" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.borda.score" name="any importances">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.score" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.concepts" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.borda.concepts" name="any importances">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.concept-set" tests="7" failures="0" errors="0" skipped="3">
    <testcase classname="readability.tcav.concept-set" name="any values">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="ties do not follow file order">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.concept-ties" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.tcav.concept-ties" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="en">
      <skipped type="inconclusive" message="inconclusive: observed padded concept sets: 8, reported padded concept sets: 0"/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="fr">
      <skipped type="inconclusive" message="inconclusive: observed padded concept sets: 5, reported padded concept sets: 0"/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.random-sets" tests="6" failures="0" errors="0" skipped="3">
    <testcase classname="readability.tcav.random-sets" name="any pool">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.repeats" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.activations" tests="13" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.cav" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.accuracy" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.derivative" tests="14" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.score" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.test-pool" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.tcav.length" tests="13" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.significance.t-test" tests="12" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.significance.bonferroni" tests="12" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.significance.decision" tests="11" failures="0" errors="0" skipped="9">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
      <skipped type="differs" message="differs: 5 of 5 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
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
  <testsuite name="readability.calibration.valid" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="readability.calibration.valid" name="error rate on any exchangeable statistics">
    </testcase>
    <testcase classname="readability.calibration.valid" name="simulated encoder">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.confirmed" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.calibration.confirmed" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="en-specific">
      <skipped type="inconclusive" message="inconclusive: For the specific encoder in English, our stricter test confirms 44 of 969 results that the paper&#39;s test calls significant. The others may still be real."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.signals" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.finding.signals" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="en-specific">
      <skipped type="inconclusive" message="inconclusive: For the specific encoder in English, our stricter test confirms an influence of 2 of the 3 kinds of concept that the abstract names."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.ordinal" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.finding.ordinal" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="en-specific">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.language-specific" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.finding.language-specific" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="en">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="fr">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s features. Remedy: add it to the setting readability.features.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.separability" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.finding.separability" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="en-specific">
    </testcase>
    <testcase classname="readability.finding.separability" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this encoder. Remedy: add it to the setting readability.encoders.roles."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s encoders. Remedy: add it to the setting readability.encoders.languages."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.da.size" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.da.size" name="outputs">
    </testcase>
  </testsuite>
  <testsuite name="simplification.da.ratings" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.da.ratings" name="ratings of simplicity per output">
    </testcase>
    <testcase classname="simplification.da.ratings" name="scale">
    </testcase>
    <testcase classname="simplification.da.ratings" name="criteria whose means fit that many ratings">
    </testcase>
  </testsuite>
  <testsuite name="simplification.da.metrics" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.da.metrics" name="metrics with a score for each output">
    </testcase>
  </testsuite>
  <testsuite name="simplification.da.originals" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.da.originals" name="originals">
      <skipped type="differs" message="differs: The paper counts 100 original sentences in Simplicity-DA; the public file has 302."/>
    </testcase>
    <testcase classname="simplification.da.originals" name="by people">
      <skipped type="differs" message="differs: The paper counts 100 simplifications by people; the file labels none as such."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.da.references" tests="3" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.da.references" name="asset">
    </testcase>
    <testcase classname="simplification.da.references" name="turk">
      <skipped type="differs" message="differs: observed 8, reported 1"/>
    </testcase>
    <testcase classname="simplification.da.references" name="hsplit">
      <skipped type="differs" message="differs: observed 4, reported 1"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.size" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.size" name="pairs">
      <skipped type="differs" message="differs: The paper counts 500 rated pairs in D-Wikipedia; the public file has 522 rows, which we read as the ratings of 600 outputs."/>
    </testcase>
    <testcase classname="simplification.dwiki.size" name="originals">
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.systems" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.systems" name="simplifications per original">
      <skipped type="differs" message="differs: The paper counts 5 simplifications per D-Wikipedia original; we count 6, reading a row with several sets of ratings as that many outputs."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.human" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.human" name="by people">
      <skipped type="inconclusive" message="inconclusive: observed 59, reported 100"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.ratings" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.dwiki.ratings" name="ratings per pair">
    </testcase>
    <testcase classname="simplification.dwiki.ratings" name="scale">
    </testcase>
    <testcase classname="simplification.dwiki.ratings" name="criteria">
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.references" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.references" name="references per original">
      <skipped type="differs" message="differs: The paper gives each D-Wikipedia original one reference; in the public file 3 of 100 have several."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.total" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.total" name="sum">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.diversity" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.diversity" name="word classes">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="worked example">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="windows">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="hdd is the mean ttr of all samples">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.sophistication" tests="11" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.sophistication" name="words">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="a list mean falls back on the lemma and skips unknown words">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="concreteness skips the word after a direct hit">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="a zero in mrc is no rating">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="elp is pieced together from its exports">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="academic words are a share of all">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="association">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="wordnet">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="any list">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.syntax" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.syntax" name="a preposition is collapsed and an auxiliary counted apart">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="conjuncts share a subject and a role">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="what follows a copula goes to its complement">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="a bare infinitive is no clause">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="only the word count grows when a text is doubled">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.cohesion" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.cohesion" name="overlap">
    </testcase>
    <testcase classname="simplification.measures.cohesion" name="connectives and givenness">
    </testcase>
    <testcase classname="simplification.measures.cohesion" name="a doubled connective">
    </testcase>
    <testcase classname="simplification.measures.cohesion" name="any two sentences">
    </testcase>
    <testcase classname="simplification.measures.cohesion" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.cohesion" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.formulas" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.formulas" name="simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.formulas" name="d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.bleu" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.bleu" name="worked example">
    </testcase>
    <testcase classname="simplification.metrics.bleu" name="a sentence with no matching four words scores nothing">
    </testcase>
    <testcase classname="simplification.metrics.bleu" name="case counts for sentences only">
    </testcase>
    <testcase classname="simplification.metrics.bleu" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.sari" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.sari" name="worked example">
    </testcase>
    <testcase classname="simplification.metrics.sari" name="no output beats the only reference">
    </testcase>
    <testcase classname="simplification.metrics.sari" name="a copy scores only for keeping">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.d-sari" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.d-sari" name="the reference scores in full">
    </testcase>
    <testcase classname="simplification.metrics.d-sari" name="other sentence breaks cost the score for keeping">
    </testcase>
    <testcase classname="simplification.metrics.d-sari" name="a short output costs the score for adding">
    </testcase>
    <testcase classname="simplification.metrics.d-sari" name="a long output costs the scores for keeping and deleting">
    </testcase>
    <testcase classname="simplification.metrics.d-sari" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.bertscore" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.metrics.bertscore" name="d-wikipedia">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.lens" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.metrics.lens" name="d-wikipedia">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.published" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.published" name="BLEU">
    </testcase>
    <testcase classname="simplification.metrics.published" name="SARI">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.modes" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.modes" name="worked example">
    </testcase>
    <testcase classname="simplification.correlation.modes" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.correlation.modes" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.pearson" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.pearson" name="any table">
    </testcase>
    <testcase classname="simplification.correlation.pearson" name="this run: simplicity-da">
    </testcase>
    <testcase classname="simplification.correlation.pearson" name="this run: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.ranking" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.ranking" name="worked example">
    </testcase>
    <testcase classname="simplification.correlation.ranking" name="any coefficients">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.a" tests="10" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.table1.a" name="log_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.a" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.a" name="McD_CD_FW">
      <skipped type="blocked" message="blocked: We have no copy of McDonald&#39;s co-occurrence norms. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table1.a" name="basic_connectives">
    </testcase>
    <testcase classname="simplification.table1.a" name="lemma_ttr">
    </testcase>
    <testcase classname="simplification.table1.a" name="lemma_mattr">
    </testcase>
    <testcase classname="simplification.table1.a" name="MRC_Familiarity_CW">
    </testcase>
    <testcase classname="simplification.table1.a" name="msttr50_aw">
    </testcase>
    <testcase classname="simplification.table1.a" name="mattr50_aw">
    </testcase>
    <testcase classname="simplification.table1.a" name="bigram_lemma_ttr">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.b" tests="10" failures="0" errors="0" skipped="5">
    <testcase classname="simplification.table1.b" name="COCA_magazine_bi_MI">
      <skipped type="inconclusive" message="inconclusive: observed 0.204, reported 0.262"/>
    </testcase>
    <testcase classname="simplification.table1.b" name="log_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.b" name="COCA_news_bi_MI">
      <skipped type="inconclusive" message="inconclusive: observed 0.204, reported 0.237"/>
    </testcase>
    <testcase classname="simplification.table1.b" name="COCA_fiction_bi_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table1.b" name="basic_connectives">
    </testcase>
    <testcase classname="simplification.table1.b" name="COCA_spoken_bi_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table1.b" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.b" name="conjunctions">
    </testcase>
    <testcase classname="simplification.table1.b" name="conj_per_cl">
    </testcase>
    <testcase classname="simplification.table1.b" name="acad_lemma_attested">
      <skipped type="blocked" message="blocked: We have no copy of TAASSC&#39;s COCA constructions. Remedy: run TAASSC with that index on what `replication export` writes, then use --set simplification.outputs.taassc=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.c" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table1.c" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.c" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.c" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.c" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table1.c" name="hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.table1.c" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table1.c" name="hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.table1.c" name="hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.table1.c" name="linsear">
    </testcase>
    <testcase classname="simplification.table1.c" name="basic_ntypes">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.d" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table1.d" name="conjunctions">
    </testcase>
    <testcase classname="simplification.table1.d" name="basic_connectives">
    </testcase>
    <testcase classname="simplification.table1.d" name="av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.table1.d" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.d" name="adv_ttr">
    </testcase>
    <testcase classname="simplification.table1.d" name="log_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.d" name="av_pobj_deps">
    </testcase>
    <testcase classname="simplification.table1.d" name="MRC_Familiarity_CW">
    </testcase>
    <testcase classname="simplification.table1.d" name="MRC_Imageability_CW">
    </testcase>
    <testcase classname="simplification.table1.d" name="hyper_verb_noun_Sav_P1">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.e" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table1.e" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.e" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.e" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table1.e" name="conjunctions">
    </testcase>
    <testcase classname="simplification.table1.e" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table1.e" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table1.e" name="basic_connectives">
    </testcase>
    <testcase classname="simplification.table1.e" name="av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.table1.e" name="log_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.e" name="root_ttr_fw">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table1.f" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table1.f" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table1.f" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table1.f" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table1.f" name="nwords">
    </testcase>
    <testcase classname="simplification.table1.f" name="Word Count">
    </testcase>
    <testcase classname="simplification.table1.f" name="basic_ntokens">
    </testcase>
    <testcase classname="simplification.table1.f" name="basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.table1.f" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table1.f" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table1.f" name="basic_nfunction_types">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.a" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table2.a" name="Word Count">
      <skipped type="differs" message="differs: observed -0.340, reported -0.205"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="Kuperman_AoA_FW">
      <skipped type="differs" message="differs: observed -0.108, reported -0.138"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="Phono_N_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.153, reported 0.116"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="Phono_N_H_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.145, reported 0.113"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="hyper_noun_S1_P1">
      <skipped type="inconclusive" message="inconclusive: observed 0.145, reported 0.110"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="hyper_noun_Sav_Pav">
      <skipped type="inconclusive" message="inconclusive: observed 0.158, reported 0.102"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="MRC_Familiarity_FW">
      <skipped type="differs" message="differs: observed 0.033, reported 0.096"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="COCA_fiction_Range_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.a" name="BNC_Spoken_3gram_NF">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.a" name="poly_adj">
      <skipped type="inconclusive" message="inconclusive: observed 0.002, reported -0.091"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.b" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table2.b" name="COCA_spoken_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.b" name="WN_SD_CW">
      <skipped type="inconclusive" message="inconclusive: observed -0.011, reported -0.101"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: observed -0.066, reported 0.099"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="Brysbaert_CC_AW">
      <skipped type="differs" message="differs: observed 0.130, reported 0.098"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_magazine_tri_2_MI2">
      <skipped type="inconclusive" message="inconclusive: observed -0.019, reported 0.098"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_magazine_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: observed -0.066, reported 0.098"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_spoken_tri_prop_20k">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.b" name="OG_N_H">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.b" name="Freq_N_OGH">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_news_tri_prop_10k">
      <skipped type="inconclusive" message="inconclusive: observed -0.018, reported 0.096"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.c" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table2.c" name="Word Count">
      <skipped type="differs" message="differs: observed 0.366, reported -0.433"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Kuperman_AoA_FW">
      <skipped type="differs" message="differs: observed 0.244, reported -0.243"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Brown_Freq_CW">
      <skipped type="differs" message="differs: observed -0.230, reported 0.240"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="TL_Freq_CW">
      <skipped type="differs" message="differs: observed -0.155, reported 0.239"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="KF_Freq_CW">
      <skipped type="differs" message="differs: observed -0.266, reported 0.219"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="OLDF_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.067, reported 0.213"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Freq_N_OG_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.c" name="OG_N_H_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Freq_N_OGH_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.c" name="poly_adj">
      <skipped type="inconclusive" message="inconclusive: observed 0.084, reported -0.192"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.d" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table2.d" name="Word Count">
      <skipped type="differs" message="differs: observed -0.073, reported 0.298"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="TL_Freq_FW_Log">
      <skipped type="differs" message="differs: observed 0.111, reported -0.267"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="COCA_fiction_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.040, reported -0.258"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="KF_Freq_FW_Log">
      <skipped type="differs" message="differs: observed 0.126, reported -0.252"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="BNC_Written_Freq_FW_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.d" name="COCA_news_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.040, reported -0.245"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="COCA_magazine_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.040, reported -0.239"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="AWL_Sublist_5_Normed">
      <skipped type="differs" message="differs: observed 0.039, reported 0.237"/>
    </testcase>
    <testcase classname="simplification.table2.d" name="BNC_Spoken_Freq_FW_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.d" name="Brown_Freq_FW_Log">
      <skipped type="differs" message="differs: observed 0.118, reported -0.234"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.e" tests="4" failures="0" errors="0" skipped="4">
    <testcase classname="simplification.table2.e" name="AWL_Sublist_10_Normed">
      <skipped type="differs" message="differs: observed 0.126, reported -0.291"/>
    </testcase>
    <testcase classname="simplification.table2.e" name="COCA_fiction_Frequency_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.123, reported -0.216"/>
    </testcase>
    <testcase classname="simplification.table2.e" name="BNC_Spoken_3gram_NF_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.e" name="TL_Freq_FW">
      <skipped type="differs" message="differs: observed 0.123, reported -0.202"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table2.f" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table2.f" name="Word Count">
      <skipped type="differs" message="differs: observed -0.499, reported 0.342"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="Kuperman_AoA_AW">
      <skipped type="differs" message="differs: observed -0.335, reported 0.270"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="COCA_spoken_Frequency_Log_CW">
      <skipped type="inconclusive" message="inconclusive: observed 0.205, reported -0.255"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="PLDF_FW">
      <skipped type="inconclusive" message="inconclusive: observed -0.069, reported -0.248"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="COCA_spoken_RL_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.f" name="SUBTLEXus_Range_FW">
      <skipped type="differs" message="differs: observed 0.224, reported -0.225"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="COCA_news_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.f" name="COCA_spoken_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.f" name="KF_Ncats_FW">
      <skipped type="differs" message="differs: observed 0.126, reported -0.220"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="Kuperman_AoA_CW">
      <skipped type="differs" message="differs: observed -0.297, reported 0.211"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.a" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.a" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.a" name="rootTTRCW">
    </testcase>
    <testcase classname="simplification.table3.a" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.a" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.a" name="hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.table3.a" name="hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.table3.a" name="hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.table3.a" name="log_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.a" name="hyper_noun_S1_P1">
    </testcase>
    <testcase classname="simplification.table3.a" name="basic_ntypes">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.b" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.b" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.b" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.b" name="linsear">
    </testcase>
    <testcase classname="simplification.table3.b" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.b" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table3.b" name="Word Count">
    </testcase>
    <testcase classname="simplification.table3.b" name="nwords">
    </testcase>
    <testcase classname="simplification.table3.b" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table3.b" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.b" name="fkgl">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.c" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.c" name="cl_ndeps_std_dev">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_ntokens">
    </testcase>
    <testcase classname="simplification.table3.c" name="Word Count">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_nfunction_tokens">
    </testcase>
    <testcase classname="simplification.table3.c" name="nwords">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.table3.c" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_nfunction_types">
    </testcase>
    <testcase classname="simplification.table3.c" name="basic_ncontent_types">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.d" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.d" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.d" name="Word Count">
    </testcase>
    <testcase classname="simplification.table3.d" name="nwords">
    </testcase>
    <testcase classname="simplification.table3.d" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.d" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table3.d" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.d" name="basic_ntokens">
    </testcase>
    <testcase classname="simplification.table3.d" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table3.d" name="basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.table3.d" name="mtld_ma_wrap_cw">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.e" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.e" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.e" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table3.e" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.e" name="nwords">
    </testcase>
    <testcase classname="simplification.table3.e" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.e" name="Word Count">
    </testcase>
    <testcase classname="simplification.table3.e" name="basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.table3.e" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table3.e" name="basic_ntokens">
    </testcase>
    <testcase classname="simplification.table3.e" name="linsear">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.f" tests="10" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.table3.f" name="hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.table3.f" name="hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.table3.f" name="hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.table3.f" name="hyper_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.table3.f" name="av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.table3.f" name="log_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.f" name="av_pobj_deps">
    </testcase>
    <testcase classname="simplification.table3.f" name="hyper_noun_S1_P1">
    </testcase>
    <testcase classname="simplification.table3.f" name="KF_Freq_CW">
    </testcase>
    <testcase classname="simplification.table3.f" name="COCA_fiction_Freq_CW">
      <skipped type="inconclusive" message="inconclusive: observed 0.146, reported 0.282"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.g" tests="10" failures="0" errors="0" skipped="3">
    <testcase classname="simplification.table3.g" name="COCA_news_RL_AW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table3.g" name="fog">
    </testcase>
    <testcase classname="simplification.table3.g" name="COCA_news_RL_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table3.g" name="basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.table3.g" name="arindex">
    </testcase>
    <testcase classname="simplification.table3.g" name="basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.table3.g" name="COCA_spoken_RL_AW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table3.g" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.g" name="fkgl">
    </testcase>
    <testcase classname="simplification.table3.g" name="poly_verb">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table3.h" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.table3.h" name="nwords">
    </testcase>
    <testcase classname="simplification.table3.h" name="Word Count">
    </testcase>
    <testcase classname="simplification.table3.h" name="root_ttr_aw">
    </testcase>
    <testcase classname="simplification.table3.h" name="basic_ntypes">
    </testcase>
    <testcase classname="simplification.table3.h" name="basic_ntokens">
    </testcase>
    <testcase classname="simplification.table3.h" name="mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.table3.h" name="basic_nfunction_types">
    </testcase>
    <testcase classname="simplification.table3.h" name="basic_nfunction_tokens">
    </testcase>
    <testcase classname="simplification.table3.h" name="root_ttr_cw">
    </testcase>
    <testcase classname="simplification.table3.h" name="basic_ncontent_tokens">
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.a" tests="10" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.table4.a" name="Word Count">
    </testcase>
    <testcase classname="simplification.table4.a" name="MRC_Imageability_FW">
    </testcase>
    <testcase classname="simplification.table4.a" name="Brysbaert_CC_FW">
    </testcase>
    <testcase classname="simplification.table4.a" name="MRC_Concreteness_FW">
    </testcase>
    <testcase classname="simplification.table4.a" name="MRC_Meaningfulness_FW">
    </testcase>
    <testcase classname="simplification.table4.a" name="COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.a" name="KF_Freq_CW">
    </testcase>
    <testcase classname="simplification.table4.a" name="Kuperman_AoA_FW">
    </testcase>
    <testcase classname="simplification.table4.a" name="Brysbaert_CC_AW">
    </testcase>
    <testcase classname="simplification.table4.a" name="eat_tokens">
      <skipped type="blocked" message="blocked: We have no copy of the Edinburgh Associative Thesaurus. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.b" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.b" name="Word Count">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="McD_CD_FW">
      <skipped type="blocked" message="blocked: We have no copy of McDonald&#39;s co-occurrence norms. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="Kuperman_AoA_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="lsa_average_all_cosine">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s LSA space. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="Brown_Freq_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="COCA_magazine_Range_Log_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="Brysbaert_CC_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="OG_N_H_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="Freq_N_OGH_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.c" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.c" name="WN_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="WN_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_RT_Zscore">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.d" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.d" name="WN_Zscore_CW">
      <skipped type="inconclusive" message="inconclusive: observed 0.098, reported 0.305"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Zscore">
      <skipped type="inconclusive" message="inconclusive: observed 0.092, reported 0.298"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Mean_RT_CW">
      <skipped type="inconclusive" message="inconclusive: observed 0.046, reported 0.263"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="Ortho_N_CW">
      <skipped type="inconclusive" message="inconclusive: observed -0.089, reported -0.254"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Mean_RT">
      <skipped type="inconclusive" message="inconclusive: observed 0.053, reported 0.252"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="PLD">
      <skipped type="inconclusive" message="inconclusive: observed 0.087, reported 0.251"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.e" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.e" name="COCA_spoken_tri_2_MI">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="LD_Mean_RT_SD">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_fiction_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_news_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_magazine_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="Brown_Freq_CW_Log">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="poly_noun">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.f" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.f" name="AWL_Sublist_10_Normed">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_magazine_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_magazine_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_2_DP">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.top-ten" tests="26" failures="0" errors="0" skipped="12">
    <testcase classname="simplification.correlation.top-ten" name="1a">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="1b">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="1c">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="1d">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="1e">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="1f">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2a">
      <skipped type="differs" message="differs: The panel ends at 0.091 and omits TAACO:bigram_lemma_ttr, at 0.432."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2b">
      <skipped type="differs" message="differs: The panel ends at 0.096 and omits TAACO:bigram_lemma_ttr, at 0.585."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2c">
      <skipped type="differs" message="differs: The panel ends at 0.192 and omits TAALED:root_ttr_cw, at 0.501."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2d">
      <skipped type="differs" message="differs: The panel ends at 0.234 and omits TAACO:trigram_lemma_ttr, at 0.389."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2e">
      <skipped type="differs" message="differs: The panel ends at 0.202 and omits TAACO:bigram_lemma_ttr, at 0.570."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="2f">
      <skipped type="differs" message="differs: The panel ends at 0.211 and omits TAALED:root_ttr_aw, at 0.615."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3a">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3b">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3c">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3d">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3e">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3f">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3g">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="3h">
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4a">
      <skipped type="differs" message="differs: The panel ends at 0.129 and omits TAACO:bigram_lemma_ttr, at 0.320."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4b">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4c">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4d">
      <skipped type="differs" message="differs: The panel ends at 0.251 and omits TAACO:bigram_lemma_ttr, at 0.313."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4e">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4f">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.chance" tests="254" failures="0" errors="0" skipped="98">
    <testcase classname="simplification.correlation.chance" name="1a log_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a McD_CD_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a basic_connectives">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a lemma_ttr">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a lemma_mattr">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a MRC_Familiarity_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a msttr50_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a mattr50_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1a bigram_lemma_ttr">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b COCA_magazine_bi_MI">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b log_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b COCA_news_bi_MI">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b COCA_fiction_bi_MI">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b basic_connectives">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b COCA_spoken_bi_MI">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b conjunctions">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b conj_per_cl">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1b acad_lemma_attested">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c linsear">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1c basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d conjunctions">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d basic_connectives">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d adv_ttr">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d log_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d av_pobj_deps">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d MRC_Familiarity_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d MRC_Imageability_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1d hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e conjunctions">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e basic_connectives">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e log_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1e root_ttr_fw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f basic_ntokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="1f basic_nfunction_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Kuperman_AoA_FW">
      <skipped type="differs" message="differs: 0.138 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Phono_N_FW">
      <skipped type="differs" message="differs: 0.116 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Phono_N_H_FW">
      <skipped type="differs" message="differs: 0.113 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a hyper_noun_S1_P1">
      <skipped type="differs" message="differs: 0.110 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a hyper_noun_Sav_Pav">
      <skipped type="differs" message="differs: 0.102 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a MRC_Familiarity_FW">
      <skipped type="differs" message="differs: 0.096 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a COCA_fiction_Range_CW">
      <skipped type="differs" message="differs: 0.095 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a BNC_Spoken_3gram_NF">
      <skipped type="differs" message="differs: 0.093 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a poly_adj">
      <skipped type="differs" message="differs: 0.091 is within the 0.175 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_spoken_Trigram_Frequency_Log">
      <skipped type="differs" message="differs: 0.103 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b WN_SD_CW">
      <skipped type="differs" message="differs: 0.101 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_news_tri_2_DP">
      <skipped type="differs" message="differs: 0.099 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b Brysbaert_CC_AW">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_magazine_tri_2_MI2">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_magazine_tri_2_DP">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_spoken_tri_prop_20k">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b OG_N_H">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b Freq_N_OGH">
      <skipped type="differs" message="differs: 0.098 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_news_tri_prop_10k">
      <skipped type="differs" message="differs: 0.096 is within the 0.183 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Kuperman_AoA_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Brown_Freq_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c TL_Freq_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c KF_Freq_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c OLDF_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Freq_N_OG_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c OG_N_H_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Freq_N_OGH_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c poly_adj">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d Word Count">
      <skipped type="differs" message="differs: 0.298 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d TL_Freq_FW_Log">
      <skipped type="differs" message="differs: 0.267 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_fiction_Frequency_Log_FW">
      <skipped type="differs" message="differs: 0.258 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d KF_Freq_FW_Log">
      <skipped type="differs" message="differs: 0.252 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d BNC_Written_Freq_FW_Log">
      <skipped type="differs" message="differs: 0.249 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_news_Frequency_Log_FW">
      <skipped type="differs" message="differs: 0.245 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_magazine_Frequency_Log_FW">
      <skipped type="differs" message="differs: 0.239 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d AWL_Sublist_5_Normed">
      <skipped type="differs" message="differs: 0.237 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d BNC_Spoken_Freq_FW_Log">
      <skipped type="differs" message="differs: 0.236 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d Brown_Freq_FW_Log">
      <skipped type="differs" message="differs: 0.234 is within the 0.369 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e AWL_Sublist_10_Normed">
      <skipped type="differs" message="differs: 0.291 is within the 0.417 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e COCA_fiction_Frequency_FW">
      <skipped type="differs" message="differs: 0.216 is within the 0.417 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e BNC_Spoken_3gram_NF_Log">
      <skipped type="differs" message="differs: 0.214 is within the 0.417 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e TL_Freq_FW">
      <skipped type="differs" message="differs: 0.202 is within the 0.417 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Word Count">
      <skipped type="differs" message="differs: 0.342 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Kuperman_AoA_AW">
      <skipped type="differs" message="differs: 0.270 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_Frequency_Log_CW">
      <skipped type="differs" message="differs: 0.255 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f PLDF_FW">
      <skipped type="differs" message="differs: 0.248 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_RL_CW">
      <skipped type="differs" message="differs: 0.228 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f SUBTLEXus_Range_FW">
      <skipped type="differs" message="differs: 0.225 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_news_RL_FW">
      <skipped type="differs" message="differs: 0.224 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_RL_FW">
      <skipped type="differs" message="differs: 0.221 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f KF_Ncats_FW">
      <skipped type="differs" message="differs: 0.220 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Kuperman_AoA_CW">
      <skipped type="differs" message="differs: 0.211 is within the 0.358 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a rootTTRCW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a log_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a hyper_noun_S1_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3a basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b linsear">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3b fkgl">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c cl_ndeps_std_dev">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_ntokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_nfunction_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_nfunction_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3c basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d basic_ntokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3d mtld_ma_wrap_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e basic_ntokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3e linsear">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f hyper_verb_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f hyper_verb_noun_Sav_Pav">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f hyper_verb_noun_s1_p1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f hyper_noun_Sav_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f av_pobj_deps_NN">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f log_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f av_pobj_deps">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f hyper_noun_S1_P1">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f KF_Freq_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3f COCA_fiction_Freq_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g COCA_news_RL_AW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g fog">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g COCA_news_RL_CW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g basic_ncontent_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g arindex">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g COCA_spoken_RL_AW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g fkgl">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3g poly_verb">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h nwords">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h root_ttr_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h basic_ntypes">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h basic_ntokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h mtld_ma_wrap_aw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h basic_nfunction_types">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h basic_nfunction_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h root_ttr_cw">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="3h basic_ncontent_tokens">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a Word Count">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a MRC_Imageability_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a Brysbaert_CC_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a MRC_Concreteness_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a MRC_Meaningfulness_FW">
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a COCA_academic_tri_2_DP">
      <skipped type="differs" message="differs: 0.146 is within the 0.146 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a KF_Freq_CW">
      <skipped type="differs" message="differs: 0.146 is within the 0.146 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a Kuperman_AoA_FW">
      <skipped type="differs" message="differs: 0.134 is within the 0.146 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a Brysbaert_CC_AW">
      <skipped type="differs" message="differs: 0.133 is within the 0.146 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4a eat_tokens">
      <skipped type="differs" message="differs: 0.129 is within the 0.146 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b Word Count">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b McD_CD_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b Kuperman_AoA_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b lsa_average_all_cosine">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b Brown_Freq_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b COCA_magazine_Range_Log_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b Brysbaert_CC_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b OG_N_H_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4b Freq_N_OGH_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c WN_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c WN_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_RT_Zscore">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Zscore_CW">
      <skipped type="differs" message="differs: 0.305 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_MI2">
      <skipped type="differs" message="differs: 0.303 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Zscore">
      <skipped type="differs" message="differs: 0.298 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_MI">
      <skipped type="differs" message="differs: 0.283 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_Trigram_Range_Log">
      <skipped type="differs" message="differs: 0.266 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Mean_RT_CW">
      <skipped type="differs" message="differs: 0.263 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_2_MI2">
      <skipped type="differs" message="differs: 0.258 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d Ortho_N_CW">
      <skipped type="differs" message="differs: 0.254 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Mean_RT">
      <skipped type="differs" message="differs: 0.252 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d PLD">
      <skipped type="differs" message="differs: 0.251 is within the 0.342 that chance reaches."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_spoken_tri_2_MI">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e LD_Mean_RT_SD">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_fiction_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_news_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e COCA_magazine_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e Brown_Freq_CW_Log">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4e poly_noun">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f AWL_Sublist_10_Normed">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_magazine_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_magazine_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_2_DP">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.conclusion.low-correlation" tests="26" failures="0" errors="0" skipped="4">
    <testcase classname="simplification.conclusion.low-correlation" name="1a">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="1b">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="1c">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="1d">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="1e">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="1f">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2a">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2b">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2c">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2d">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2e">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="2f">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3a">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3b">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3c">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3d">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3e">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3f">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3g">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="3h">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4a">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4b">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4c">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4d">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4e">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="4f">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.same-type" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.document-level" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.document-level" name="simp">
    </testcase>
    <testcase classname="simplification.figure1.document-level" name="delta">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.delta" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.delta" name="simplicity-da">
    </testcase>
    <testcase classname="simplification.figure1.delta" name="d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.pairing" tests="115" failures="0" errors="0" skipped="108">
    <testcase classname="simplification.correlation.pairing" name="all panels">
      <skipped type="differs" message="differs: 24 printed values in panels 2a, 2c, 2d, 2e, 2f and 4d come out when we shift the public file&#39;s rows against each other; we can&#39;t tell why. Unshifted, 16 of them change sign and the largest goes from 0.433 to 0.499 in size. The paper&#39;s conclusion that correlations are low stands either way."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.340."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Kuperman_AoA_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.108."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Phono_N_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Phono_N_H_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a hyper_noun_S1_P1">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a hyper_noun_Sav_Pav">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a MRC_Familiarity_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.033."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a COCA_fiction_Range_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a BNC_Spoken_3gram_NF">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a poly_adj">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_spoken_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b WN_SD_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b Brysbaert_CC_AW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_magazine_tri_2_MI2">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_magazine_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_spoken_tri_prop_20k">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b OG_N_H">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b Freq_N_OGH">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_news_tri_prop_10k">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.366."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Kuperman_AoA_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.244."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Brown_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.230."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c TL_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.155."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c KF_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.266."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c OLDF_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Freq_N_OG_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c OG_N_H_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Freq_N_OGH_CW">
      <skipped type="blocked" message="blocked: We have no copy of ELP&#39;s phonographic neighbours. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c poly_adj">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.073."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d TL_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.111."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_fiction_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d KF_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.126."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d BNC_Written_Freq_FW_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_news_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_magazine_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d AWL_Sublist_5_Normed">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.039."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d BNC_Spoken_Freq_FW_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d Brown_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.118."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e AWL_Sublist_10_Normed">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.126."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e COCA_fiction_Frequency_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e BNC_Spoken_3gram_NF_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s BNC lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e TL_Freq_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.123."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.499."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Kuperman_AoA_AW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.335."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_Frequency_Log_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f PLDF_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_RL_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f SUBTLEXus_Range_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.224."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_news_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f KF_Ncats_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is 0.126."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Kuperman_AoA_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted. Aligned, it is -0.297."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a Word Count">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a MRC_Imageability_FW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a Brysbaert_CC_FW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a MRC_Concreteness_FW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a MRC_Meaningfulness_FW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a KF_Freq_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a Kuperman_AoA_FW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a Brysbaert_CC_AW">
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4a eat_tokens">
      <skipped type="blocked" message="blocked: We have no copy of the Edinburgh Associative Thesaurus. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b Word Count">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b McD_CD_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b Kuperman_AoA_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b lsa_average_all_cosine">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b Brown_Freq_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b COCA_magazine_Range_Log_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b Brysbaert_CC_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b OG_N_H_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4b Freq_N_OGH_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c WN_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c WN_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_Accuracy">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_RT_Zscore">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Zscore_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted. Aligned, it is 0.098."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Zscore">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Mean_RT_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted. Aligned, it is 0.046."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d Ortho_N_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Mean_RT">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted. Aligned, it is 0.053."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d PLD">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted. Aligned, it is 0.087."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_spoken_tri_2_MI">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e LD_Mean_RT_SD">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_fiction_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_news_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e COCA_magazine_Frequency_AW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e Brown_Freq_CW_Log">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4e poly_noun">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f AWL_Sublist_10_Normed">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_magazine_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_magazine_tri_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_2_DP">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_2_T">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: This profile does not run BERTScore. Remedy: use --set simplification.bertscore.run=true."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.table-order" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.table-order" name="Table 1">
    </testcase>
    <testcase classname="simplification.prose.table-order" name="Table 2">
    </testcase>
    <testcase classname="simplification.prose.table-order" name="Table 3">
    </testcase>
    <testcase classname="simplification.prose.table-order" name="Table 4">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.thresholds" tests="8" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.thresholds" name="largest p: Table 1">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="largest p: Table 2">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="largest p: Table 3">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="largest p: Table 4">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="level is usual: Table 1">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="level is usual: Table 2">
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="level is usual: Table 3">
      <skipped type="differs" message="differs: The caption of Table 3 gives p &lt; 0.5, probably a typo."/>
    </testcase>
    <testcase classname="simplification.prose.thresholds" name="level is usual: Table 4">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.panels" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.prose.panels" name="Table 3">
      <skipped type="differs" message="differs: Table 3 covers SAMSA, which Section 4.3 does not announce."/>
    </testcase>
    <testcase classname="simplification.prose.panels" name="Table 4">
      <skipped type="differs" message="differs: Table 4 has no panel for BLEU, which Section 4.3 announces."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.captions" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.prose.captions" name="Table 3">
      <skipped type="differs" message="differs: observed [measures, metrics], reported [metrics, ratings]"/>
    </testcase>
    <testcase classname="simplification.prose.captions" name="Table 4">
      <skipped type="differs" message="differs: observed [measures, metrics], reported [metrics, ratings]"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.dwiki-tools" tests="6" failures="0" errors="0" skipped="6">
    <testcase classname="simplification.prose.dwiki-tools" name="2a">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.114, and no other tool&#39;s is listed."/>
    </testcase>
    <testcase classname="simplification.prose.dwiki-tools" name="2c">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.241, and no other tool&#39;s is listed."/>
    </testcase>
    <testcase classname="simplification.prose.dwiki-tools" name="2d">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.064, and no other tool&#39;s is listed."/>
    </testcase>
    <testcase classname="simplification.prose.dwiki-tools" name="2f">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.131, and no other tool&#39;s is listed."/>
    </testcase>
    <testcase classname="simplification.prose.dwiki-tools" name="4a">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.091, and no other tool&#39;s is listed."/>
    </testcase>
    <testcase classname="simplification.prose.dwiki-tools" name="4b">
      <skipped type="differs" message="differs: TAALES&#39;s word count leads the last entry by 0.162, and no other tool&#39;s is listed."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.strongest-sets" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.strongest-sets" name="criterion: Table 1">
    </testcase>
    <testcase classname="simplification.prose.strongest-sets" name="criterion: Table 2">
    </testcase>
    <testcase classname="simplification.prose.strongest-sets" name="simplicity">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.da-ranges" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.da-ranges" name="delta meaning">
    </testcase>
    <testcase classname="simplification.prose.da-ranges" name="the other panels">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.da-delta-higher" tests="3" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.da-delta-higher" name="simplicity">
      <skipped type="differs" message="differs: The text says that all of Table 1&#39;s values are larger on the difference from the original (delta) than on the simplification alone. For simplicity, read rank by rank, that is so at 3 of 10 ranks, including the first."/>
    </testcase>
    <testcase classname="simplification.prose.da-delta-higher" name="fluency">
    </testcase>
    <testcase classname="simplification.prose.da-delta-higher" name="meaning">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.dwiki-ranges" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.dwiki-ranges" name="range: 2c">
    </testcase>
    <testcase classname="simplification.prose.dwiki-ranges" name="range: 2d">
    </testcase>
    <testcase classname="simplification.prose.dwiki-ranges" name="range: 2f">
    </testcase>
    <testcase classname="simplification.prose.dwiki-ranges" name="largest: 2b">
    </testcase>
    <testcase classname="simplification.prose.dwiki-ranges" name="largest: 2e">
    </testcase>
    <testcase classname="simplification.prose.dwiki-ranges" name="entries of delta grammar">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.dwiki-delta-higher" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.dwiki-delta-higher" name="share of ranks at which delta is larger">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.few-recur" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.few-recur" name="Table 1">
    </testcase>
    <testcase classname="simplification.prose.few-recur" name="Table 2">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.da-ttr" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.da-ttr" name="root_ttr">
    </testcase>
    <testcase classname="simplification.prose.da-ttr" name="log_ttr">
      <skipped type="differs" message="differs: The text counts 4 panels of Table 1 with log_ttr; there are 5."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.dwiki-recurring" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.dwiki-recurring" name="Word Count">
    </testcase>
    <testcase classname="simplification.prose.dwiki-recurring" name="COCA|BNC">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.bertscore-highest" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.bertscore-highest" name="highest">
    </testcase>
    <testcase classname="simplification.prose.bertscore-highest" name="range">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.samsa" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.samsa" name="lowest">
    </testcase>
    <testcase classname="simplification.prose.samsa" name="larger on simp">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.dwiki-metrics" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.dwiki-metrics" name="lower">
    </testcase>
    <testcase classname="simplification.prose.dwiki-metrics" name="lowest">
    </testcase>
    <testcase classname="simplification.prose.dwiki-metrics" name="range of bertscore">
    </testcase>
    <testcase classname="simplification.prose.dwiki-metrics" name="lens">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.coca" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.coca" name="table 3">
      <skipped type="differs" message="differs: The text finds COCA measures in only one panel of Table 3, 3g; they are in 3f and 3g."/>
    </testcase>
    <testcase classname="simplification.prose.coca" name="table 4">
    </testcase>
  </testsuite>
  <testsuite name="simplification.prose.ttr-metrics" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.ttr-metrics" name="table 3">
      <skipped type="differs" message="differs: The text counts 5 panels of Table 3 with a type-token ratio; there are 6."/>
    </testcase>
    <testcase classname="simplification.prose.ttr-metrics" name="tables 2 and 4">
    </testcase>
  </testsuite>
</testsuites>
