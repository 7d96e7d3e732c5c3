# Written from each agent's documentation and source. None has been started by our tests, which use a stand-in.
# The agents' own permission prompts and sandboxes are turned off, because they run inside ours.

claude-code:
  command:
    [claude, --print, "{prompt}", --model, "{model}", --max-turns, "{max_turns}", --output-format, stream-json,
     --verbose, --permission-mode, bypassPermissions, --no-session-persistence, --strict-mcp-config,
     --setting-sources, project]
  env: [ANTHROPIC_API_KEY, ANTHROPIC_AUTH_TOKEN, ANTHROPIC_BASE_URL, CLAUDE_CODE_OAUTH_TOKEN, HTTPS_PROXY, NO_PROXY]
  set_env: {IS_SANDBOX: "1", DISABLE_AUTOUPDATER: "1", CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1"}
  log_format: claude-code
  login: [~/.claude, ~/.claude.json]
  hidden: [~/.claude/projects, ~/.claude/file-history, ~/.claude/plans, ~/.claude/todos, ~/.claude/debug]
  out_of_turns: '"subtype": ?"error_max_turns"'
  out_of_context: '"terminal_reason": ?"prompt_too_long"'
  outage: '"terminal_reason": ?"api_error"|"subtype": ?"api_retry".*\s*\Z'

codex:
  # --image takes every argument after it, so it comes last.
  command:
    [codex, exec, --json, --ephemeral, --skip-git-repo-check, --sandbox, danger-full-access, --model, "{model}",
     "{prompt}", --image, "{screenshots}"]
  env: [CODEX_API_KEY, OPENAI_API_KEY, OPENAI_BASE_URL, HTTPS_PROXY, NO_PROXY]
  log_format: codex
  login: [~/.codex]
  hidden: [~/.codex/sessions, ~/.codex/archived_sessions, ~/.codex/memories, ~/.codex/log]
  out_of_context: '"type": ?"turn.failed".*context window'
  outage: '^\{"type": ?"error".*\s*\Z'

gemini-cli:
  command:
    [gemini, --prompt, "{prompt}", --model, "{model}", --approval-mode, yolo, --skip-trust, --output-format,
     stream-json]
  env: [GEMINI_API_KEY, GOOGLE_API_KEY, GOOGLE_GEMINI_BASE_URL, GOOGLE_CLOUD_PROJECT, HTTPS_PROXY, NO_PROXY]
  log_format: gemini-cli
  login: [~/.gemini]
  hidden: [~/.gemini/tmp, ~/.gemini/history]
  out_of_turns: Reached max session turns
