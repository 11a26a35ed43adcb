<?xml version="1.0" encoding="utf-8"?>
<testsuites name="Replication conformance report" time="303.8">
  <testsuite name="readability.protocol.settings" tests="21" failures="0" errors="0" skipped="0">
    <testcase classname="readability.protocol.settings" name="numbers">
    </testcase>
    <testcase classname="readability.protocol.settings" name="data and parser: ar">
    </testcase>
    <testcase classname="readability.protocol.settings" name="data and parser: en">
    </testcase>
    <testcase classname="readability.protocol.settings" name="data and parser: fr">
    </testcase>
    <testcase classname="readability.protocol.settings" name="data and parser: hi">
    </testcase>
    <testcase classname="readability.protocol.settings" name="data and parser: ru">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: ar-specific">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: ar-multilingual">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: en-specific">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: en-multilingual">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: fr-specific">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: fr-multilingual">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: hi-specific">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: hi-multilingual">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: ru-specific">
    </testcase>
    <testcase classname="readability.protocol.settings" name="encoder: ru-multilingual">
    </testcase>
    <testcase classname="readability.protocol.settings" name="random sets: ar">
    </testcase>
    <testcase classname="readability.protocol.settings" name="random sets: en">
    </testcase>
    <testcase classname="readability.protocol.settings" name="random sets: fr">
    </testcase>
    <testcase classname="readability.protocol.settings" name="random sets: hi">
    </testcase>
    <testcase classname="readability.protocol.settings" name="random sets: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.corpus.reading" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="readability.corpus.reading" name="readme">
    </testcase>
    <testcase classname="readability.corpus.reading" name="added corpora">
    </testcase>
  </testsuite>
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
  <testsuite name="readability.split.counting-repeats" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.split.counting-repeats" name="counting repeats">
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
  <testsuite name="readability.pool.whole" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="readability.pool.whole" name="en">
    </testcase>
    <testcase classname="readability.pool.whole" name="ar">
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.size" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="readability.pool.size" name="en">
    </testcase>
    <testcase classname="readability.pool.size" name="ar">
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.isolation" tests="7" failures="0" errors="0" skipped="1">
    <testcase classname="readability.pool.isolation" name="no path leads there">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs classifiers: ar">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: specific-ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-en">
    </testcase>
    <testcase classname="readability.pool.isolation" name="this runs encoders: multilingual-ar">
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.domain-shift" tests="4" failures="0" errors="0" skipped="4">
    <testcase classname="readability.pool.domain-shift" name="longest sentences: en">
      <skipped type="differs" message="differs: In the whole English pool of 11,696 sentences, CEFR-SP gives 86% of a random set and 0% of the set for its example concept, the most characters."/>
    </testcase>
    <testcase classname="readability.pool.domain-shift" name="longest sentences: ar">
      <skipped type="differs" message="differs: In the whole Arabic pool of 15,032 sentences, DARES gives 92% of a random set and 100% of the set for its example concept, the most characters."/>
    </testcase>
    <testcase classname="readability.pool.domain-shift" name="this runs concepts: en">
      <skipped type="inconclusive" message="inconclusive: In English, 8 of the 20 concept sets are lopsided."/>
    </testcase>
    <testcase classname="readability.pool.domain-shift" name="this runs concepts: ar">
      <skipped type="inconclusive" message="inconclusive: In Arabic, 9 of the 20 concept sets are lopsided."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.pool.spread" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="readability.pool.spread" name="en">
      <skipped type="inconclusive" message="inconclusive: It depends on what widening, and only that, is taken to mean."/>
    </testcase>
    <testcase classname="readability.pool.spread" name="ar">
      <skipped type="inconclusive" message="inconclusive: It depends on what widening, and only that, is taken to mean."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.features.count" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.count" name="ar">
    </testcase>
    <testcase classname="readability.features.count" name="en">
    </testcase>
    <testcase classname="readability.features.count" name="fr">
    </testcase>
    <testcase classname="readability.features.count" name="hi">
    </testcase>
    <testcase classname="readability.features.count" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.families" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.families" name="ar">
    </testcase>
    <testcase classname="readability.features.families" name="en">
    </testcase>
    <testcase classname="readability.features.families" name="fr">
    </testcase>
    <testcase classname="readability.features.families" name="hi">
    </testcase>
    <testcase classname="readability.features.families" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.syllables" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.syllables" name="syllables">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.parser" tests="5" failures="0" errors="0" skipped="1">
    <testcase classname="readability.features.parser" name="ar">
    </testcase>
    <testcase classname="readability.features.parser" name="en">
      <skipped type="blocked" message="blocked: The run parses with spaCy. Remedy: set readability.features.parsers.* to stanza."/>
    </testcase>
    <testcase classname="readability.features.parser" name="fr">
    </testcase>
    <testcase classname="readability.features.parser" name="hi">
    </testcase>
    <testcase classname="readability.features.parser" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.lftk" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.lftk" name="ar">
    </testcase>
    <testcase classname="readability.features.lftk" name="en">
    </testcase>
    <testcase classname="readability.features.lftk" name="fr">
    </testcase>
    <testcase classname="readability.features.lftk" name="hi">
    </testcase>
    <testcase classname="readability.features.lftk" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.of-the-pool" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.of-the-pool" name="ar">
    </testcase>
    <testcase classname="readability.features.of-the-pool" name="en">
    </testcase>
    <testcase classname="readability.features.of-the-pool" name="fr">
    </testcase>
    <testcase classname="readability.features.of-the-pool" name="hi">
    </testcase>
    <testcase classname="readability.features.of-the-pool" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.long-words" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.long-words" name="long words">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.no-formulas" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.no-formulas" name="what is asked of lftk">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ar">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: en">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: fr">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: hi">
    </testcase>
    <testcase classname="readability.features.no-formulas" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.agreement" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.features.agreement" name="agreement">
    </testcase>
  </testsuite>
  <testsuite name="readability.features.second-parser" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="readability.features.second-parser" name="second parser">
      <skipped type="inconclusive" message="inconclusive: 9 of the 10 top concepts come from the same clusters by both parsers."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.train-only" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.train-only" name="other rows change nothing">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ar">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: hi">
    </testcase>
    <testcase classname="readability.selection.train-only" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.zero-variance" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.zero-variance" name="any table">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ar">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: hi">
    </testcase>
    <testcase classname="readability.selection.zero-variance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.distance" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.distance" name="any table">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ar">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: hi">
    </testcase>
    <testcase classname="readability.selection.distance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.linkage" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.linkage" name="any table">
    </testcase>
    <testcase classname="readability.selection.linkage" name="worked example">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ar">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: hi">
    </testcase>
    <testcase classname="readability.selection.linkage" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.representative" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.representative" name="any table">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ar">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: en">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: fr">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: hi">
    </testcase>
    <testcase classname="readability.selection.representative" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.over-seeds" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.over-seeds" name="over seeds">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.count" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.count" name="ar">
    </testcase>
    <testcase classname="readability.selection.count" name="en">
    </testcase>
    <testcase classname="readability.selection.count" name="fr">
    </testcase>
    <testcase classname="readability.selection.count" name="hi">
    </testcase>
    <testcase classname="readability.selection.count" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.selection.mitigates" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.selection.mitigates" name="ar">
    </testcase>
    <testcase classname="readability.selection.mitigates" name="en">
    </testcase>
    <testcase classname="readability.selection.mitigates" name="fr">
    </testcase>
    <testcase classname="readability.selection.mitigates" name="hi">
    </testcase>
    <testcase classname="readability.selection.mitigates" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.families" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.families" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.families" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.scaling" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.scaling" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.scaling" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.class-weights" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.class-weights" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.class-weights" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.tuning" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.tuning" name="the rows that each fit receives">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.tuning" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.qwk" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.qwk" name="any levels present">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="one error at growing distance">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.qwk" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.refit" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.classifiers.refit" name="any table">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ar">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: en">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: fr">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: hi">
    </testcase>
    <testcase classname="readability.classifiers.refit" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.models" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.models" name="ten separate jobs">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.models" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.tokens" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.tokens" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.tokens" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.tokens" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.tokens" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.tokens" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.tokens" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.tokens" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.tokens" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.tokens" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.tokens" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.measured" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="readability.encoders.measured" name="architecture: bert-520">
    </testcase>
    <testcase classname="readability.encoders.measured" name="architecture: xlm-roberta-518">
    </testcase>
    <testcase classname="readability.encoders.measured" name="lengths">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.predictions" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.predictions" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.predictions" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.predictions" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.predictions" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.predictions" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.predictions" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.predictions" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.predictions" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.predictions" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.predictions" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.head" tests="13" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: bert">
    </testcase>
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: xlm-roberta">
    </testcase>
    <testcase classname="readability.encoders.head" name="a checkpoint that has a head: camembert">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.head" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.layers" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.layers" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.layers" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.layers" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.layers" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.layers" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.layers" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.training" tests="17" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.training" name="the optimizers steps">
    </testcase>
    <testcase classname="readability.encoders.training" name="dropout is on for training and off for validation">
    </testcase>
    <testcase classname="readability.encoders.training" name="no gradient is carried into the next step">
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
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.training" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.epochs" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.epochs" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.epochs" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.epochs" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.epochs" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.epochs" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.epochs" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.epochs" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.epochs" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.epochs" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.epochs" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.rate-search" tests="12" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.rate-search" name="each rate starts afresh">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="any rate can win">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-search" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.checkpoint" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.checkpoint" name="any best epoch">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.checkpoint" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.rate-chosen" tests="10" failures="0" errors="0" skipped="9">
    <testcase classname="readability.encoders.rate-chosen" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ar-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="en-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="fr-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="hi-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.rate-chosen" name="ru-multilingual">
      <skipped type="blocked" message="blocked: The run does not search the paper&#39;s three rates. Remedy: set readability.encoders.rates to [1e-05, 1e-06, 1e-07] and this encoder&#39;s all_rates to true."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.input-limit" tests="10" failures="0" errors="0" skipped="5">
    <testcase classname="readability.encoders.input-limit" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ar-multilingual">
      <skipped type="differs" message="differs: With the multilingual encoder&#39;s tokenizer, 25 of the 15,616 Arabic texts of the pool and the test split exceed its limit of 512."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.input-limit" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.learned" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.learned" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.learned" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.learned" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.learned" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.learned" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.learned" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.against-features" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.against-features" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.against-features" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.against-features" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.against-features" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.against-features" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.against-features" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.against-features" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.against-features" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.against-features" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.against-features" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.yardstick" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.yardstick" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.yardstick" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.unknown-tokens" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.encoders.unknown-tokens" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="en-specific">
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="en-multilingual">
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.encoders.unknown-tokens" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.linear" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.linear" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ar">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: hi">
    </testcase>
    <testcase classname="readability.shap.linear" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.tree" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.tree" name="against all coalitions">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ar">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: hi">
    </testcase>
    <testcase classname="readability.shap.tree" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.local-accuracy" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.local-accuracy" name="any table">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ar">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: hi">
    </testcase>
    <testcase classname="readability.shap.local-accuracy" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.consistency" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.consistency" name="any table">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ar">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: en">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: fr">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: hi">
    </testcase>
    <testcase classname="readability.shap.consistency" name="three of this runs features: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.reseeding" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.reseeding" name="ar">
    </testcase>
    <testcase classname="readability.shap.reseeding" name="en">
    </testcase>
    <testcase classname="readability.shap.reseeding" name="fr">
    </testcase>
    <testcase classname="readability.shap.reseeding" name="hi">
    </testcase>
    <testcase classname="readability.shap.reseeding" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.exact" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.shap.exact" name="ar">
      <skipped type="differs" message="differs: The values move with the explainer&#39;s seed."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="en">
      <skipped type="differs" message="differs: The values move with the explainer&#39;s seed."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="fr">
      <skipped type="differs" message="differs: The values move with the explainer&#39;s seed."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="hi">
      <skipped type="differs" message="differs: The values move with the explainer&#39;s seed."/>
    </testcase>
    <testcase classname="readability.shap.exact" name="ru">
      <skipped type="differs" message="differs: The values move with the explainer&#39;s seed."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.shap.importance" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.shap.importance" name="any values">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ar">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: en">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: fr">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: hi">
    </testcase>
    <testcase classname="readability.shap.importance" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.ranks" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.borda.ranks" name="any scale">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ar">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: hi">
    </testcase>
    <testcase classname="readability.borda.ranks" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.score" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="readability.borda.score" name="any importances">
    </testcase>
    <testcase classname="readability.borda.score" name="equal scores are ordered as we assume">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ar">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: hi">
    </testcase>
    <testcase classname="readability.borda.score" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.concepts" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.borda.concepts" name="any importances">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ar">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: en">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: fr">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: hi">
    </testcase>
    <testcase classname="readability.borda.concepts" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.examples" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.borda.examples" name="examples">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.concept-set" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="readability.tcav.concept-set" name="any values">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="ties do not follow file order">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="a set that is mostly ties is marked">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ar">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: hi">
    </testcase>
    <testcase classname="readability.tcav.concept-set" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.concept-ties" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.tcav.concept-ties" name="ar">
      <skipped type="inconclusive" message="inconclusive: In Arabic, too few sentences of this run&#39;s pool are above the median to fill the set for 1 of the 20 concepts (0 among the most important), so ties fill it up."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="en">
      <skipped type="inconclusive" message="inconclusive: In English, too few sentences of this run&#39;s pool are above the median to fill the set for 6 of the 20 concepts (0 among the most important), so ties fill it up."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="fr">
      <skipped type="inconclusive" message="inconclusive: In French, too few sentences of this run&#39;s pool are above the median to fill the set for 6 of the 20 concepts (1 among the most important), so ties fill it up."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="hi">
      <skipped type="inconclusive" message="inconclusive: In Hindi, too few sentences of this run&#39;s pool are above the median to fill the set for 6 of the 20 concepts (0 among the most important), so ties fill it up."/>
    </testcase>
    <testcase classname="readability.tcav.concept-ties" name="ru">
      <skipped type="inconclusive" message="inconclusive: In Russian, too few sentences of this run&#39;s pool are above the median to fill the set for 6 of the 20 concepts (1 among the most important), so ties fill it up."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.random-sets" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="readability.tcav.random-sets" name="any pool">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ar">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: en">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: fr">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: hi">
    </testcase>
    <testcase classname="readability.tcav.random-sets" name="this run: ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.repeats" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.repeats" name="at the papers numbers">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.repeats" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.activations" tests="13" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.activations" name="one sentence at a time: bert">
    </testcase>
    <testcase classname="readability.tcav.activations" name="one sentence at a time: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.activations" name="one sentence at a time: camembert">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.activations" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.cav" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.cav" name="any states">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.cav" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.accuracy" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.accuracy" name="any states">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.accuracy" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.derivative" tests="14" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.derivative" name="finite differences: bert">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="finite differences: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="finite differences: camembert">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="saturated softmax">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.derivative" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.score" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.score" name="any gradients">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.score" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.test-pool" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.test-pool" name="a model that errs">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.test-pool" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.length" tests="13" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.length" name="the last token counts: bert">
    </testcase>
    <testcase classname="readability.tcav.length" name="the last token counts: xlm-roberta">
    </testcase>
    <testcase classname="readability.tcav.length" name="the last token counts: camembert">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.length" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.t-test" tests="12" failures="0" errors="0" skipped="4">
    <testcase classname="readability.significance.t-test" name="any scores">
    </testcase>
    <testcase classname="readability.significance.t-test" name="equal scores">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.t-test" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.bonferroni" tests="12" failures="0" errors="0" skipped="4">
    <testcase classname="readability.significance.bonferroni" name="plots of known size">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="plots of unequal size">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.bonferroni" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.decision" tests="11" failures="0" errors="0" skipped="4">
    <testcase classname="readability.significance.decision" name="any scores">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ar-multilingual">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: en-specific">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: en-multilingual">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: fr-multilingual">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: hi-multilingual">
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.decision" name="this run: ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.placebo" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.significance.placebo" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ar-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="en-specific">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="en-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="fr-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="hi-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo" name="ru-multilingual">
      <skipped type="differs" message="differs: 10 of 10 concepts made of random sentences have significant results."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.valid" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="readability.calibration.valid" name="error rate on any exchangeable statistics">
    </testcase>
    <testcase classname="readability.calibration.valid" name="a cav counts by its accuracy over the random sets that placebos have">
    </testcase>
    <testcase classname="readability.calibration.valid" name="simulated encoder">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.trials" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.calibration.trials" name="ar">
    </testcase>
    <testcase classname="readability.calibration.trials" name="en">
    </testcase>
    <testcase classname="readability.calibration.trials" name="fr">
    </testcase>
    <testcase classname="readability.calibration.trials" name="hi">
    </testcase>
    <testcase classname="readability.calibration.trials" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.power" tests="10" failures="0" errors="0" skipped="5">
    <testcase classname="readability.calibration.power" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.power" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.calibration.power" name="en-specific">
    </testcase>
    <testcase classname="readability.calibration.power" name="en-multilingual">
    </testcase>
    <testcase classname="readability.calibration.power" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.power" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.calibration.power" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.power" name="hi-multilingual">
      <skipped type="differs" message="differs: For the multilingual encoder in Hindi, our own test finds a half-diluted length concept in 63% of trials. That is under our bar of 80%, so what it does not confirm there is not testable."/>
    </testcase>
    <testcase classname="readability.calibration.power" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.power" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.false-alarms" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.calibration.false-alarms" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="en-specific">
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="en-multilingual">
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.false-alarms" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.confirmed" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.calibration.confirmed" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ar-multilingual">
      <skipped type="inconclusive" message="inconclusive: On 1 encoder in Arabic, a test of ours that is calibrated on placebos confirms 32% of the results that the paper&#39;s test calls significant, in 18 of 20 concepts, with no correction across concepts; the others may still be real. It finds a set that is half long sentences and half random ones in 89% of trials, and passes 1.35% of further placebos."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="en-specific">
      <skipped type="inconclusive" message="inconclusive: On 1 encoder in English, a test of ours that is calibrated on placebos confirms 38% of the results that the paper&#39;s test calls significant, in 15 of 20 concepts, with no correction across concepts; the others may still be real. It finds a set that is half long sentences and half random ones in 89% of trials, and passes 1.30% of further placebos."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="en-multilingual">
      <skipped type="inconclusive" message="inconclusive: On 1 encoder in English, a test of ours that is calibrated on placebos confirms 22% of the results that the paper&#39;s test calls significant, in 13 of 20 concepts, with no correction across concepts; the others may still be real. It finds a set that is half long sentences and half random ones in 99% of trials, and passes 1.05% of further placebos."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="fr-multilingual">
      <skipped type="inconclusive" message="inconclusive: On 1 encoder in French, a test of ours that is calibrated on placebos confirms 20% of the results that the paper&#39;s test calls significant, in 14 of 20 concepts, with no correction across concepts; the others may still be real. It finds a set that is half long sentences and half random ones in 88% of trials, and passes 0.90% of further placebos."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="hi-multilingual">
      <skipped type="blocked" message="blocked: Not testable: the test finds a half-diluted length concept in under 80% of trials. Remedy: see readability.calibration.power and readability.encoders.learned."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.confirmed" name="ru-multilingual">
      <skipped type="inconclusive" message="inconclusive: On 1 encoder in Russian, a test of ours that is calibrated on placebos confirms 9% of the results that the paper&#39;s test calls significant, in 11 of 20 concepts, with no correction across concepts; the others may still be real. It finds a set that is half long sentences and half random ones in 81% of trials, and passes 0.75% of further placebos."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.any-repeat.concept-sets" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="en-specific">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.concept-sets" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.any-repeat.placebo-sets" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="en-specific">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.placebo-sets" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.any-repeat.null-sets" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.any-repeat.null-sets" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="en-specific">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.null-sets" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.tcav.any-repeat.trial-sets" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="en-specific">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="en-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.tcav.any-repeat.trial-sets" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.placebo-sets" tests="5" failures="0" errors="0" skipped="0">
    <testcase classname="readability.significance.placebo-sets" name="ar">
    </testcase>
    <testcase classname="readability.significance.placebo-sets" name="en">
    </testcase>
    <testcase classname="readability.significance.placebo-sets" name="fr">
    </testcase>
    <testcase classname="readability.significance.placebo-sets" name="hi">
    </testcase>
    <testcase classname="readability.significance.placebo-sets" name="ru">
    </testcase>
  </testsuite>
  <testsuite name="readability.significance.placebo-test" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.significance.placebo-test" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="en-specific">
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="en-multilingual">
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.significance.placebo-test" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.p-values" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.calibration.p-values" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.p-values" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.calibration.p-values" name="en-specific">
    </testcase>
    <testcase classname="readability.calibration.p-values" name="en-multilingual">
    </testcase>
    <testcase classname="readability.calibration.p-values" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.p-values" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.calibration.p-values" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.p-values" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.calibration.p-values" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.p-values" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.counting-trials" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.calibration.counting-trials" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="en-specific">
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="en-multilingual">
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.counting-trials" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.calibration.bounds" tests="10" failures="0" errors="0" skipped="4">
    <testcase classname="readability.calibration.bounds" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.bounds" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.calibration.bounds" name="en-specific">
    </testcase>
    <testcase classname="readability.calibration.bounds" name="en-multilingual">
    </testcase>
    <testcase classname="readability.calibration.bounds" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.bounds" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.calibration.bounds" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.bounds" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.calibration.bounds" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.calibration.bounds" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.signals" tests="10" failures="0" errors="0" skipped="6">
    <testcase classname="readability.finding.signals" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.finding.signals" name="en-specific">
      <skipped type="inconclusive" message="inconclusive: For the specific encoder in English, our calibrated test confirms an influence of 2 of the 3 kinds of concept that the abstract names."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="en-multilingual">
      <skipped type="inconclusive" message="inconclusive: For the multilingual encoder in English, our calibrated test confirms an influence of 2 of the 3 kinds of concept that the abstract names."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.finding.signals" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.finding.signals" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.signals" name="ru-multilingual">
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.ordinal" tests="10" failures="0" errors="0" skipped="5">
    <testcase classname="readability.finding.ordinal" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ar-multilingual">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="en-specific">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="en-multilingual">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="fr-multilingual">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="hi-multilingual">
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.ordinal" name="ru-multilingual">
      <skipped type="inconclusive" message="inconclusive: observed 0.100, reported 0.500"/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.language-specific" tests="5" failures="0" errors="0" skipped="4">
    <testcase classname="readability.finding.language-specific" name="ar">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="en">
    </testcase>
    <testcase classname="readability.finding.language-specific" name="fr">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="hi">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.language-specific" name="ru">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.finding.separability" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.finding.separability" name="ar-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ar-multilingual">
      <skipped type="inconclusive" message="inconclusive: observed 0, reported 1"/>
    </testcase>
    <testcase classname="readability.finding.separability" name="en-specific">
      <skipped type="inconclusive" message="inconclusive: observed 0, reported 1"/>
    </testcase>
    <testcase classname="readability.finding.separability" name="en-multilingual">
      <skipped type="inconclusive" message="inconclusive: observed 0, reported 1"/>
    </testcase>
    <testcase classname="readability.finding.separability" name="fr-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="fr-multilingual">
      <skipped type="inconclusive" message="inconclusive: observed 0, reported 1"/>
    </testcase>
    <testcase classname="readability.finding.separability" name="hi-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="hi-multilingual">
      <skipped type="blocked" message="blocked: Not testable: the test finds a half-diluted length concept in under 80% of trials. Remedy: see readability.calibration.power and readability.encoders.learned."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ru-specific">
      <skipped type="blocked" message="blocked: The run&#39;s settings leave out this language&#39;s own encoder. Remedy: take the language out of the setting readability.encoders.multilingual_only."/>
    </testcase>
    <testcase classname="readability.finding.separability" name="ru-multilingual">
      <skipped type="inconclusive" message="inconclusive: observed 0, reported 1"/>
    </testcase>
  </testsuite>
  <testsuite name="readability.split.sizes" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.split.sizes" name="ar">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.sizes" name="en">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.sizes" name="fr">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.sizes" name="hi">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.sizes" name="ru">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.split.reading" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="readability.split.reading" name="reading a split">
    </testcase>
  </testsuite>
  <testsuite name="readability.split.authors" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.split.authors" name="ar">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.authors" name="en">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.authors" name="fr">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.authors" name="hi">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.split.authors" name="ru">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.classifiers.scores" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.classifiers.scores" name="ar">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.classifiers.scores" name="en">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.classifiers.scores" name="fr">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.classifiers.scores" name="hi">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.classifiers.scores" name="ru">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.encoders.scores" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="readability.encoders.scores" name="ar-specific">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="ar-multilingual">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="en-specific">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="en-multilingual">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="fr-specific">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="fr-multilingual">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="hi-specific">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="hi-multilingual">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="ru-specific">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.encoders.scores" name="ru-multilingual">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="readability.borda.top-features" tests="5" failures="0" errors="0" skipped="5">
    <testcase classname="readability.borda.top-features" name="ar">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.borda.top-features" name="en">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.borda.top-features" name="fr">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.borda.top-features" name="hi">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
    <testcase classname="readability.borda.top-features" name="ru">
      <skipped type="blocked" message="blocked: Our copy of the paper lacks its results and its split. Remedy: give them with --printed FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.protocol" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.protocol" name="protocol">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.pairs" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.pairs" name="sentences">
    </testcase>
    <testcase classname="simplification.reading.pairs" name="documents">
    </testcase>
    <testcase classname="simplification.reading.pairs" name="a name leads to its text: simplicity-da">
    </testcase>
    <testcase classname="simplification.reading.pairs" name="a name leads to its text: d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.raters" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.raters" name="raters">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.tool-output" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.tool-output" name="tool output">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.word-lists" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.word-lists" name="norms">
    </testcase>
    <testcase classname="simplification.reading.word-lists" name="mrc">
    </testcase>
    <testcase classname="simplification.reading.word-lists" name="coca">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.elp" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.elp" name="columns">
    </testcase>
    <testcase classname="simplification.reading.elp" name="neighbours">
    </testcase>
  </testsuite>
  <testsuite name="simplification.reading.bnc" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.reading.bnc" name="bnc">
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
      <skipped type="differs" message="differs: The paper counts 500 rated pairs in D-Wikipedia; the public file has 522 rows. If a row with several sets of ratings is that many outputs, they are 600."/>
    </testcase>
    <testcase classname="simplification.dwiki.size" name="originals">
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.systems" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.systems" name="simplifications per original">
      <skipped type="differs" message="differs: The paper counts 5 simplifications per original; the file has 2 to 6 rows for each, with 6 sets of ratings."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.dwiki.human" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.dwiki.human" name="by people">
      <skipped type="blocked" message="blocked: Not testable: D-Wikipedia&#39;s file does not say who made a simplification. Remedy: ask its authors."/>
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
  <testsuite name="simplification.tools.counts" tests="3" failures="0" errors="0" skipped="3">
    <testcase classname="simplification.tools.counts" name="taales">
      <skipped type="blocked" message="blocked: No output of TAALES was given. Remedy: run TAALES on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.tools.counts" name="taassc">
      <skipped type="blocked" message="blocked: No output of TAASSC was given. Remedy: run TAASSC on what `replication export` writes, then use --set simplification.outputs.taassc=FILE."/>
    </testcase>
    <testcase classname="simplification.tools.counts" name="taaco">
      <skipped type="blocked" message="blocked: No output of TAACO was given. Remedy: run TAACO on what `replication export` writes, then use --set simplification.outputs.taaco=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.parses" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.parses" name="simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.parses" name="d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.table" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.table" name="simplicity-da">
    </testcase>
    <testcase classname="simplification.measures.table" name="d-wikipedia">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.wordnet" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.wordnet" name="0">
    </testcase>
    <testcase classname="simplification.measures.wordnet" name="1">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.diversity" tests="7" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.diversity" name="word classes">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="worked example">
    </testcase>
    <testcase classname="simplification.measures.diversity" name="mtld is the mean of both directions">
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
  <testsuite name="simplification.measures.sophistication" tests="10" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.sophistication" name="words">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="a list mean falls back on the lemma and skips unknown words">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="concreteness skips the word after a direct hit">
    </testcase>
    <testcase classname="simplification.measures.sophistication" name="a zero in mrc is no rating">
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
  <testsuite name="simplification.measures.syntax" tests="8" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.syntax" name="a preposition is collapsed and an auxiliary counted apart">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="conjuncts share a subject and a role">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="what follows a copula goes to its complement">
    </testcase>
    <testcase classname="simplification.measures.syntax" name="a passive">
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
  <testsuite name="simplification.measures.taaled" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.taaled" name="taaled">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.taaco" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.taaco" name="taaco">
    </testcase>
  </testsuite>
  <testsuite name="simplification.measures.textstat" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.measures.textstat" name="textstat">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.d-sari-script" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.d-sari-script" name="d sari">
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
  <testsuite name="simplification.metrics.bertscore-step" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.bertscore-step" name="bertscore on a toy encoder">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.documents" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.documents" name="documents">
    </testcase>
  </testsuite>
  <testsuite name="simplification.metrics.bertscore" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.metrics.bertscore" name="d-wikipedia">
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
  <testsuite name="simplification.correlation.modes" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.modes" name="worked example">
    </testcase>
    <testcase classname="simplification.correlation.modes" name="a rounding error is no difference">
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
  <testsuite name="simplification.correlation.best-of-many" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.best-of-many" name="unrelated measures rarely exclude zero">
    </testcase>
    <testcase classname="simplification.correlation.best-of-many" name="one measure gets fishers interval">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.means" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.means" name="mean sizes">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.cells" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.cells" name="copies of a row do not narrow the interval">
    </testcase>
    <testcase classname="simplification.correlation.cells" name="this run: simplicity-da-pairs">
    </testcase>
    <testcase classname="simplification.correlation.cells" name="this run: d-wikipedia-pairs">
    </testcase>
    <testcase classname="simplification.correlation.cells" name="this run: d-wikipedia-overlap">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.permutations" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.permutations" name="the rows of an original move together">
    </testcase>
    <testcase classname="simplification.correlation.permutations" name="the best of many independent measures">
    </testcase>
    <testcase classname="simplification.correlation.permutations" name="this run">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.metrics" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.metrics" name="metrics and ratings">
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.pairing-search" tests="6" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.correlation.pairing-search" name="a planted shift">
    </testcase>
    <testcase classname="simplification.correlation.pairing-search" name="only the first two cells choose">
    </testcase>
    <testcase classname="simplification.correlation.pairing-search" name="an aligned panel">
    </testcase>
    <testcase classname="simplification.correlation.pairing-search" name="unrelated values: searched">
    </testcase>
    <testcase classname="simplification.correlation.pairing-search" name="unrelated values: predicted">
    </testcase>
    <testcase classname="simplification.correlation.pairing-search" name="this run">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.blocks" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.blocks" name="simplicity-da-simp">
    </testcase>
    <testcase classname="simplification.figure1.blocks" name="simplicity-da-delta">
    </testcase>
    <testcase classname="simplification.figure1.blocks" name="d-wikipedia-simp">
    </testcase>
    <testcase classname="simplification.figure1.blocks" name="d-wikipedia-delta">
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
      <skipped type="inconclusive" message="inconclusive: observed -0.340, reported -0.205"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="Kuperman_AoA_FW">
      <skipped type="differs" message="differs: observed -0.108, reported -0.138"/>
    </testcase>
    <testcase classname="simplification.table2.a" name="Phono_N_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.152, reported 0.116"/>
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
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="differs" message="differs: observed -0.022, reported -0.101"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: observed -0.066, reported 0.099"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="Brysbaert_CC_AW">
      <skipped type="inconclusive" message="inconclusive: observed 0.130, reported 0.098"/>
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
      <skipped type="differs" message="differs: observed 0.014, reported -0.098"/>
    </testcase>
    <testcase classname="simplification.table2.b" name="Freq_N_OGH">
      <skipped type="differs" message="differs: observed 0.014, reported -0.098"/>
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
      <skipped type="differs" message="differs: observed -0.225, reported 0.213"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Freq_N_OG_CW">
      <skipped type="differs" message="differs: observed -0.286, reported 0.211"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="OG_N_H_CW">
      <skipped type="differs" message="differs: observed -0.281, reported 0.200"/>
    </testcase>
    <testcase classname="simplification.table2.c" name="Freq_N_OGH_CW">
      <skipped type="differs" message="differs: observed -0.281, reported 0.200"/>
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
      <skipped type="differs" message="differs: observed 0.132, reported -0.249"/>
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
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="inconclusive" message="inconclusive: observed 0.271, reported -0.248"/>
    </testcase>
    <testcase classname="simplification.table2.f" name="COCA_spoken_RL_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table2.f" name="SUBTLEXus_Range_FW">
      <skipped type="inconclusive" message="inconclusive: observed 0.224, reported -0.225"/>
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
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="Brysbaert_CC_FW">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.b" name="COCA_academic_tri_2_DP">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="inconclusive" message="inconclusive: observed -0.034, reported -0.143"/>
    </testcase>
    <testcase classname="simplification.table4.c" name="WN_Mean_Accuracy">
      <skipped type="inconclusive" message="inconclusive: observed -0.021, reported -0.134"/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_Accuracy_CW">
      <skipped type="inconclusive" message="inconclusive: observed -0.074, reported -0.131"/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_Accuracy">
      <skipped type="inconclusive" message="inconclusive: observed -0.066, reported -0.112"/>
    </testcase>
    <testcase classname="simplification.table4.c" name="COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.c" name="LD_Mean_RT_Zscore">
      <skipped type="inconclusive" message="inconclusive: observed 0.084, reported 0.092"/>
    </testcase>
    <testcase classname="simplification.table4.c" name="BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.d" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.d" name="WN_Zscore_CW">
      <skipped type="differs" message="differs: observed 0.068, reported 0.305"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Zscore">
      <skipped type="differs" message="differs: observed 0.069, reported 0.298"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Mean_RT_CW">
      <skipped type="differs" message="differs: observed 0.046, reported 0.263"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.d" name="Ortho_N_CW">
      <skipped type="inconclusive" message="inconclusive: observed -0.083, reported -0.254"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="WN_Mean_RT">
      <skipped type="differs" message="differs: observed 0.053, reported 0.252"/>
    </testcase>
    <testcase classname="simplification.table4.d" name="PLD">
      <skipped type="differs" message="differs: observed 0.087, reported 0.251"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.table4.e" tests="10" failures="0" errors="0" skipped="10">
    <testcase classname="simplification.table4.e" name="COCA_spoken_tri_2_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.e" name="COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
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
      <skipped type="inconclusive" message="inconclusive: observed 0.046, reported 0.219"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_magazine_tri_2_T">
      <skipped type="inconclusive" message="inconclusive: observed 0.030, reported -0.194"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_T">
      <skipped type="inconclusive" message="inconclusive: observed -0.046, reported -0.188"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_magazine_tri_T">
      <skipped type="inconclusive" message="inconclusive: observed -0.046, reported -0.186"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: observed 0.060, reported 0.186"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_news_tri_2_T">
      <skipped type="inconclusive" message="inconclusive: observed 0.030, reported -0.184"/>
    </testcase>
    <testcase classname="simplification.table4.f" name="COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.table4.f" name="LD_Mean_RT_SD_CW">
      <skipped type="inconclusive" message="inconclusive: observed 0.009, reported -0.179"/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.same-type" tests="20" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp-TAALED">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp-TAALES">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp-TAASSC">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp-TAACO">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-simp-textstat">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta-TAALED">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta-TAALES">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta-TAASSC">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta-TAACO">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="simplicity-da-delta-textstat">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp-TAALED">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp-TAALES">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp-TAASSC">
      <skipped type="inconclusive" message="inconclusive: observed -0.013, reported 0"/>
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp-TAACO">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-simp-textstat">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta-TAALED">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta-TAALES">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta-TAASSC">
      <skipped type="inconclusive" message="inconclusive: "/>
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta-TAACO">
    </testcase>
    <testcase classname="simplification.figure1.same-type" name="d-wikipedia-delta-textstat">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.document-level" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.figure1.document-level" name="simp">
    </testcase>
    <testcase classname="simplification.figure1.document-level" name="delta">
    </testcase>
  </testsuite>
  <testsuite name="simplification.figure1.delta" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.figure1.delta" name="simplicity-da">
      <skipped type="inconclusive" message="inconclusive: "/>
    </testcase>
    <testcase classname="simplification.figure1.delta" name="d-wikipedia">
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
      <skipped type="inconclusive" message="inconclusive: The panel ends at 0.090 and omits TAACO:bigram_lemma_ttr, at 0.409."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4d">
      <skipped type="differs" message="differs: The panel ends at 0.251 and omits TAACO:bigram_lemma_ttr, at 0.313."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4e">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.top-ten" name="4f">
      <skipped type="inconclusive" message="inconclusive: The panel ends at 0.179 and omits TAACO:trigram_lemma_ttr, at 0.380."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.chance" tests="254" failures="0" errors="0" skipped="109">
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
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Kuperman_AoA_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Phono_N_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a Phono_N_H_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a hyper_noun_S1_P1">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a hyper_noun_Sav_Pav">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a MRC_Familiarity_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a COCA_fiction_Range_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a BNC_Spoken_3gram_NF">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2a poly_adj">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_spoken_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b WN_SD_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_news_tri_2_DP">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b Brysbaert_CC_AW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_magazine_tri_2_MI2">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_magazine_tri_2_DP">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_spoken_tri_prop_20k">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b OG_N_H">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b Freq_N_OGH">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2b COCA_news_tri_prop_10k">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Word Count">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Kuperman_AoA_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Brown_Freq_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c TL_Freq_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c KF_Freq_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c OLDF_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Freq_N_OG_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c OG_N_H_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c Freq_N_OGH_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2c poly_adj">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d Word Count">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d TL_Freq_FW_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_fiction_Frequency_Log_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d KF_Freq_FW_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d BNC_Written_Freq_FW_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_news_Frequency_Log_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d COCA_magazine_Frequency_Log_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d AWL_Sublist_5_Normed">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d BNC_Spoken_Freq_FW_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2d Brown_Freq_FW_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e AWL_Sublist_10_Normed">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e COCA_fiction_Frequency_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e BNC_Spoken_3gram_NF_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2e TL_Freq_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Word Count">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Kuperman_AoA_AW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_Frequency_Log_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f PLDF_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_RL_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f SUBTLEXus_Range_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_news_RL_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f COCA_spoken_RL_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f KF_Ncats_FW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="2f Kuperman_AoA_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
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
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c WN_Mean_Accuracy">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_Accuracy_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_Accuracy">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c LD_Mean_RT_Zscore">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4c BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Zscore_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Zscore">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_MI">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Mean_RT_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d Ortho_N_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d WN_Mean_RT">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4d PLD">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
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
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_magazine_tri_2_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_magazine_tri_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_2_DP">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_news_tri_2_T">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.chance" name="4f LD_Mean_RT_SD_CW">
      <skipped type="blocked" message="blocked: Not testable against chance: the panel does not come out with rows paired as in the file. Remedy: see simplification.correlation.pairing."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.correlation.pairing" tests="115" failures="0" errors="0" skipped="107">
    <testcase classname="simplification.correlation.pairing" name="all panels">
      <skipped type="differs" message="differs: In panels 2a, 2b, 2c, 2d, 2e, 2f and 4d, 38 of the 51 values that we compute come out within 0.005 when the public file&#39;s rows are paired otherwise; we used 12 of them to find the pairings. Another 14 came out under pairings that were already fixed when we found their word lists (the full English Lexicon Project and the BNC&#39;s), though 8 of them rest on a rule that we fitted. The pairings are: an offset of 1 row (2a, 2b, 2c); the list of distinct originals against the first 99 rows (2d, 2e, 2f); the list of distinct originals against the first 100 rows (4d). Of those 38 values, 24 change sign under the file&#39;s pairing, 11 of them where no order of subtraction is involved. We can&#39;t tell how that came about, or whether the authors&#39; copy of the file is the public one."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Word Count">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Kuperman_AoA_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Phono_N_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a Phono_N_H_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a hyper_noun_S1_P1">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a hyper_noun_Sav_Pav">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a MRC_Familiarity_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a COCA_fiction_Range_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a BNC_Spoken_3gram_NF">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2a poly_adj">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_spoken_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b WN_SD_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b Brysbaert_CC_AW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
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
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b Freq_N_OGH">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2b COCA_news_tri_prop_10k">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Kuperman_AoA_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Brown_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c TL_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c KF_Freq_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c OLDF_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Freq_N_OG_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c OG_N_H_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c Freq_N_OGH_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2c poly_adj">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d TL_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_fiction_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d KF_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d BNC_Written_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_news_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d COCA_magazine_Frequency_Log_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d AWL_Sublist_5_Normed">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d BNC_Spoken_Freq_FW_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2d Brown_Freq_FW_Log">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e AWL_Sublist_10_Normed">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e COCA_fiction_Frequency_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e BNC_Spoken_3gram_NF_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2e TL_Freq_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Word Count">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Kuperman_AoA_AW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_Frequency_Log_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f PLDF_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_RL_CW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f SUBTLEXus_Range_FW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_news_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f COCA_spoken_RL_FW">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f KF_Ncats_FW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="2f Kuperman_AoA_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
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
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c WN_Mean_Accuracy">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_Fiction_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_Accuracy_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_fiction_tri_2_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_fiction_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_Accuracy">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c LD_Mean_RT_Zscore">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4c BNC_Written_Trigram_Freq_Normed_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s lists of the BNC&#39;s n-grams and spoken words. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Zscore_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Zscore">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_MI">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_Trigram_Range_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Mean_RT_CW">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d COCA_spoken_tri_2_MI2">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d Ortho_N_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d WN_Mean_RT">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4d PLD">
      <skipped type="differs" message="differs: The printed value comes out with rows shifted, and not as the file pairs them."/>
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
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_academic_tri_T">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_magazine_tri_2_T">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_academic_tri_2_T">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_T">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_magazine_tri_T">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_2_DP">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_news_tri_2_T">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f COCA_Academic_Trigram_Frequency_Log">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
    <testcase classname="simplification.correlation.pairing" name="4f LD_Mean_RT_SD_CW">
      <skipped type="inconclusive" message="inconclusive: The printed value does not come out under the panel&#39;s pairing."/>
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
  <testsuite name="simplification.prose.panels" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.panels" name="Table 3">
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
  <testsuite name="simplification.prose.dwiki-tools" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.prose.dwiki-tools" name="lists another word count">
      <skipped type="inconclusive" message="inconclusive: Panels 2a, 2c, 2d, 2f, 4a and 4b list TAALES&#39;s word count, and no other tool&#39;s."/>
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
  <testsuite name="simplification.prose.da-delta-higher" tests="3" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.da-delta-higher" name="simplicity">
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
  <testsuite name="simplification.prose.da-ttr" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.da-ttr" name="root_ttr">
    </testcase>
    <testcase classname="simplification.prose.da-ttr" name="log_ttr">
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
  <testsuite name="simplification.prose.ttr-metrics" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.prose.ttr-metrics" name="table 3">
    </testcase>
    <testcase classname="simplification.prose.ttr-metrics" name="tables 2 and 4">
    </testcase>
  </testsuite>
  <testsuite name="simplification.conclusion.low-correlation" tests="2" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.conclusion.low-correlation" name="sentences">
    </testcase>
    <testcase classname="simplification.conclusion.low-correlation" name="documents">
      <skipped type="inconclusive" message="inconclusive: On documents, our strongest coefficient is 0.615 in size (panel 2f; 0.39 to 0.77 at 95%, allowing for picking the best of 537 measures). Above the bar of 0.518: 2b, 2e and 2f of our 10 panels; each interval reaches below it."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.conclusion.metrics-and-ratings" tests="2" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.conclusion.metrics-and-ratings" name="sentences">
      <skipped type="inconclusive" message="inconclusive: On sentences, 3 of 12 pairs of a metric and a rating have their whole interval above the bar of 0.518; the strongest is bertscore_F1 with meaning, at 0.776."/>
    </testcase>
    <testcase classname="simplification.conclusion.metrics-and-ratings" name="documents">
      <skipped type="inconclusive" message="inconclusive: On documents, 0 of 9 pairs of a metric and a rating have their whole interval above the bar of 0.518; the strongest is BERTScore_F1 with simplicity, at 0.541."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.strongest" tests="8" failures="0" errors="0" skipped="3">
    <testcase classname="simplification.recomputed.strongest" name="meaning: Table 1">
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="meaning: Table 2">
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="on sentences it is delta meaning">
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="for simplicity it is delta on documents">
      <skipped type="inconclusive" message="inconclusive: observed 2a, reported 2d"/>
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="bertscore on sentences">
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="samsa">
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="bertscore on documents">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
    <testcase classname="simplification.recomputed.strongest" name="lens">
      <skipped type="blocked" message="blocked: No output of LENS was given. Remedy: run `nox -s lens` on what `replication export` writes, then use --set simplification.outputs.lens=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.sizes" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="simplification.recomputed.sizes" name="other ratings of sentences">
    </testcase>
    <testcase classname="simplification.recomputed.sizes" name="spread of meaning: simp">
    </testcase>
    <testcase classname="simplification.recomputed.sizes" name="spread of meaning: delta">
    </testcase>
    <testcase classname="simplification.recomputed.sizes" name="metrics of documents">
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.delta-higher" tests="3" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.recomputed.delta-higher" name="larger on simp: Table 1">
    </testcase>
    <testcase classname="simplification.recomputed.delta-higher" name="larger on simp: Table 3">
    </testcase>
    <testcase classname="simplification.recomputed.delta-higher" name="table 2">
      <skipped type="inconclusive" message="inconclusive: The paper finds values generally higher on delta than on simp for ratings of documents, as its table has them. On our measures, with rows paired as in the public file, that is so at 12 of 30 ranks, and by the largest value for 1 of 3 ratings. The measures that we lack could change both."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.delta-grammar" tests="1" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.recomputed.delta-grammar" name="significant measures">
      <skipped type="differs" message="differs: The paper finds 4 significant correlations for delta-grammar. At its level we find 99 among the measures that we can check against the tools, uncorrected like its own, up to 0.570 in size."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.ttr" tests="3" failures="0" errors="0" skipped="1">
    <testcase classname="simplification.recomputed.ttr" name="sentences: Table 1">
    </testcase>
    <testcase classname="simplification.recomputed.ttr" name="sentences: Table 3">
    </testcase>
    <testcase classname="simplification.recomputed.ttr" name="documents">
      <skipped type="differs" message="differs: The paper finds no type-token ratio among the strongest measures for documents, which suggests to it that evaluating sentences and documents involves other phenomena. One is stronger than every printed entry in 7 of the 8 panels that we can check: 2a, 2b, 2c, 2d, 2e, 2f and 4a."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.recurring" tests="4" failures="0" errors="0" skipped="3">
    <testcase classname="simplification.recomputed.recurring" name="share that recur: Table 1">
    </testcase>
    <testcase classname="simplification.recomputed.recurring" name="share that recur: Table 2">
      <skipped type="inconclusive" message="inconclusive: observed 0.741, reported 0.500"/>
    </testcase>
    <testcase classname="simplification.recomputed.recurring" name="word count">
      <skipped type="inconclusive" message="inconclusive: observed 1, reported 4"/>
    </testcase>
    <testcase classname="simplification.recomputed.recurring" name="coca">
      <skipped type="blocked" message="blocked: We have no copy of TAALES&#39;s COCA lists. Remedy: run TAALES with that index on what `replication export` writes, then use --set simplification.outputs.taales=FILE."/>
    </testcase>
  </testsuite>
  <testsuite name="simplification.recomputed.significance" tests="4" failures="0" errors="0" skipped="2">
    <testcase classname="simplification.recomputed.significance" name="Table 1">
    </testcase>
    <testcase classname="simplification.recomputed.significance" name="Table 2">
      <skipped type="differs" message="differs: observed [2a MRC_Familiarity_FW, 2b WN_SD_CW, 2b OG_N_H, 2b Freq_N_OGH, 2d Word Count, 2d AWL_Sublist_5_Normed], reported []"/>
    </testcase>
    <testcase classname="simplification.recomputed.significance" name="Table 3">
    </testcase>
    <testcase classname="simplification.recomputed.significance" name="Table 4">
      <skipped type="differs" message="differs: observed [4d WN_Zscore_CW, 4d WN_Zscore, 4d WN_Mean_RT_CW, 4d Ortho_N_CW, 4d WN_Mean_RT], reported []"/>
    </testcase>
  </testsuite>
</testsuites>
