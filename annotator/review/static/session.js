// One app's review in this tab: the edits, their history, and keeping them until they are saved.

const MAX_UNDO = 200;
const TAB = (sessionStorage.tab ??= crypto.randomUUID());
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export async function request(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await fetch(`api/apps${path}`, body && post);
  const content = await reply.json().catch(() => ({ detail: reply.statusText }));
  if (reply.ok) return content;
  const message = typeof content.detail === "string" ? content.detail : JSON.stringify(content.detail);
  throw Object.assign(new Error(message), { status: reply.status });
}

export class Session extends EventTarget {
  past = [];
  future = [];

  static async open(app) {
    const session = Object.assign(new Session(), { app, path: `/${encodeURIComponent(app)}` });
    session.adopt(await request(`${session.path}/review`));
    session.review = session.base;
    await session.restoreDraft();
    return session;
  }

  get unsaved() {
    return !same(this.review, this.base);
  }

  image(name, width) {
    return `api/apps${this.path}/image?${new URLSearchParams({ name, width })}`;
  }

  adopt({ review, revision, key, cases, problems }) {
    Object.assign(this, { base: review, revision, key, cases, problems });
  }

  // A draft outlives its tab. One whose tab is gone passes to the next tab that opens the app.
  async restoreDraft() {
    const alive = (await navigator.locks.query()).held.map((lock) => lock.name);
    this.draftKey = `${this.key}:${alive.includes(`${this.key}:${TAB}`) ? crypto.randomUUID() : TAB}`;
    navigator.locks.request(this.draftKey, () => new Promise((release) => (this.close = release)));
    const orphans = Object.keys(localStorage).filter((key) => key.startsWith(this.key) && !alive.includes(key));
    const key = orphans.find((name) => name === this.draftKey) ?? orphans[0];
    if (!key) return;
    Object.assign(this, JSON.parse(localStorage[key]), { restored: true });
    this.past = [this.base];
    localStorage.removeItem(key);
    this.show(this.review);
  }

  edit(change) {
    const next = structuredClone(this.review);
    change(next);
    this.replace(next);
  }

  replace(review) {
    if (same(review, this.review)) return;
    this.past = [...this.past.slice(-MAX_UNDO), this.review];
    this.future = [];
    this.show(review);
  }

  // Typing in one field is one step of the history, and each keystroke starts again from before it.
  type(input, change) {
    if (this.typing?.input !== input || this.typing.after !== this.review) {
      this.typing = { input, before: this.review };
      this.past.push(this.review);
      this.future = [];
    }
    change((this.typing.after = structuredClone(this.typing.before)));
    this.show(this.typing.after, "typed");
  }

  undo() {
    if (this.past.length) this.future.push(this.review), this.show(this.past.pop());
  }

  redo() {
    if (this.future.length) this.past.push(this.review), this.show(this.future.pop());
  }

  show(review, kind = "edited") {
    this.review = review;
    if (this.unsaved) localStorage[this.draftKey] = JSON.stringify({ review, base: this.base, revision: this.revision });
    else localStorage.removeItem(this.draftKey);
    this.dispatchEvent(new Event(kind));
    clearTimeout(this.previewing);
    this.previewing = setTimeout(() => this.preview(review), 120);
  }

  async preview(review) {
    const { cases, problems } = await request(`${this.path}/preview-testcases`, review);
    if (review !== this.review || same([cases, problems], [this.cases, this.problems])) return;
    Object.assign(this, { cases, problems });
    this.dispatchEvent(new Event("previewed"));
  }

  // Gives the conflict, if there is one.
  async save() {
    const sent = this.review;
    try {
      this.adopt(await request(`${this.path}/save`, { ...sent, revision: this.revision }));
    } catch (error) {
      if (error.status !== 409) throw error;
      return request(`${this.path}/merge`, { base: this.base, mine: this.review });
    }
    this.show(this.review === sent ? this.base : this.review);
  }

  resolve({ saved }, review) {
    this.adopt(saved);
    this.past.push(this.review);
    this.show(review);
  }
}
