"""Write what Hugging Face's Whisper makes of `call.flac`, which is Flite's synthetic speech.

pip install torch transformers soundfile
python tests/reference/make.py
"""

import json
from pathlib import Path

import soundfile
import torch
import transformers

HERE, MODEL = Path(__file__).parent, "openai/whisper-base"
START = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


def rounded(values):
    return [round(value, 3) for value in values.flatten().tolist()]


def main():
    processor = transformers.WhisperProcessor.from_pretrained(MODEL)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL).eval()
    audio, rate = soundfile.read(HERE / "call.flac", dtype="float32")
    mel = processor(audio, sampling_rate=rate, return_tensors="pt").input_features
    tokenizer = processor.tokenizer
    tokens, steps = tokenizer.convert_tokens_to_ids(START), []
    with torch.no_grad():
        while tokens[-1] != tokenizer.eos_token_id:
            logits = model(mel, decoder_input_ids=torch.tensor([tokens])).logits[0, -1]
            best = logits.log_softmax(-1).topk(5)
            steps.append({"tokens": best.indices.tolist(), "scores": rounded(best.values)})
            tokens.append(steps[-1]["tokens"][0])
    numbers = {
        "made_by": f"transformers {transformers.__version__}, {MODEL}, 32-bit floats",
        "text": tokenizer.decode(tokens, skip_special_tokens=True),
        "start": tokens[: len(START)],
        "steps": steps,
        "mel": rounded(mel[0, ::8, 10:300:10]),
    }
    (HERE / "numbers.json").write_text(json.dumps(numbers) + "\n")


if __name__ == "__main__":
    main()
