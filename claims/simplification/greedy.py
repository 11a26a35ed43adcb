"""BERTScore's F1 from its definition, one text at a time, to check the package against."""


def greedy_f1(outputs, references, encoder, layer):
    import torch
    from transformers import AutoModel, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(encoder), AutoModel.from_pretrained(encoder)

    @torch.no_grad()
    def embed(text):
        # RoBERTa spells a word with the space before it, and BERTScore gives the first word one too.
        tokens = tokenizer(f" {text.strip()}", truncation=True, max_length=512, return_tensors="pt")
        return torch.nn.functional.normalize(model(**tokens, output_hidden_states=True).hidden_states[layer][0])

    def f1(output, reference):
        # The two special tokens can be matched, but are not scored.
        cosines = output @ reference.T
        precision, recall = cosines[1:-1].amax(dim=1).mean(), cosines[:, 1:-1].amax(dim=0).mean()
        return float(2 * precision * recall / (precision + recall))

    return [
        max(f1(output, embed(reference)) for reference in wanted)
        for output, wanted in zip(map(embed, outputs), references, strict=True)
    ]
