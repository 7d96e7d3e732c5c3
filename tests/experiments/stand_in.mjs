// A stand-in for a coding agent. It asks a model for a file, and prints Claude Code's stream of events.
import { readdirSync, writeFileSync } from "node:fs";

const [model, prompt, file] = process.argv.slice(2);
const print = (event) => console.log(JSON.stringify({ session_id: `session-${process.pid}`, ...event }));
const total = { input_tokens: 0, output_tokens: 0 };

async function ask(id, content) {
  const response = await fetch(`${process.env.OPENAI_API_BASE}/chat/completions`, {
    method: "POST",
    headers: { authorization: `Bearer ${process.env.OPENAI_API_KEY}` },
    body: JSON.stringify({ model, messages: [{ role: "user", content }] }),
  });
  const reply = await response.json();
  const usage = { input_tokens: reply.usage.prompt_tokens, output_tokens: reply.usage.completion_tokens };
  for (const key in total) total[key] += usage[key];
  print({ type: "assistant", message: { id, model, usage, content: [] } });
  return reply.choices[0].message.content;
}

print({ type: "system", subtype: "init", model });
await ask("plan", `Stand-in plans for ${readdirSync("design").join(" ")}: ${prompt}`);
writeFileSync(file, await ask("write", `Stand-in writes ${file}: ${prompt}`));
print({ type: "result", subtype: "success", num_turns: 2, usage: total });
