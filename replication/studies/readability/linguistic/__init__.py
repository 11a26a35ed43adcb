"""Linguistic features, the classifiers on them, and their ranking by SHAP and Borda count."""
