# Two models, each with both built-in harnesses, on one sample app. docs/experiments.md walks through it.
# It calls paid services, and needs OPENAI_API_KEY and GEMINI_API_KEY. With --dry-run it needs neither.

experiment:
  name: sample
  description: Does a tool loop help more than a change of model?

matrix:
  apps: [../input/mobileforge/nocturne]
  models: [openai/gpt-5-mini, gemini/gemini-2.5-flash]
  methods: [monolithic, agentic]
runs_per_cell: 1

limits:
  max_parallel_runs: 2
  timeout_per_run_sec: 1800
  max_turns: 40
  max_cost_usd: 2
