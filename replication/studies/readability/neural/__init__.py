"""Fine-tuning encoders, and reading their activations and gradients."""
