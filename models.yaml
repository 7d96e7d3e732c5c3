# Each model's endpoint, key variable, limits and prices, by exact name. docs/models.md lists every key.
#
# Hosted models need no entry: name them as openai/<model>, gemini/<model> or anthropic/<model>, and their
# prices come from genai-prices at the date of the call. Nothing is called unless you name it.
#
# my-vlm:
#   base_url: http://127.0.0.1:8000/v1    # any OpenAI-compatible server
#   api_key_env: MY_VLM_KEY               # leave out if the server needs no key
#   max_tokens: 4096
#   max_concurrency: 2
#   max_image_side: 1024
#   input_price: 0.2                      # US dollars for a million tokens
#   output_price: 0.8
