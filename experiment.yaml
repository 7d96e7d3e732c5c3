# Settings for every command; a flag overrides them. docs/configuration.md describes each key.
# As shipped, nothing here calls a paid service.

paths:
  input_dir: ./input/mobileforge

llm:
  max_retries: 3

annotator:
  model: null # such as openai/gpt-5-mini
  workers: 8

testgen:
  eval_model: local # the visual judge, such as gemini/gemini-2.5-pro
  fallback_model: null # the click model, such as gemini/gemini-2.5-flash
  eval_workers: 8
