// The user's own rankings and verdicts. The server says nothing of who made a screen, or of how it was judged.
"use strict";

const LABEL_KINDS = { rankings: "Rank screens", cases: "Confirm navigation" };

function rankingForm(report, task, save) {
  const app = report.app.get(task.app);
  const places = task.candidates.map((_, at) => at + 1);
  const candidate = (id, at) => h("fieldset", h("legend", `Version ${at + 1}`), phone(`api/pictures/${id}`, `Version ${at + 1}`),
    h("div.places", places.map((place) => h("label", h("input", { type: "radio", name: id, value: place, required: true }), place))));
  const onsubmit = (event) => {
    event.preventDefault();
    save({ places: Object.fromEntries([...new FormData(event.target)].map(([id, place]) => [id, Number(place)])) });
  };
  return h("form", { onsubmit },
    h("h2", `Which is most like the design of ${task.screen}?`), muted("Give each version a place: 1 is the best. Versions may share a place."),
    h("div.gallery.large", h("fieldset", h("legend", "Design"), phone(designOf(app, task.screen), "The design")), task.candidates.map(candidate)),
    h("div.actions", h("button.button.primary", { type: "submit" }, "Save and go on")));
}

function verdictForm(report, task, save) {
  const [screenshot_before, screenshot_after] = [task.before, task.after].map((id) => id && `api/pictures/${id}`);
  return h("div.verdict",
    h("h2", task.tap_point ? `Did the tap show ${task.to_page}?` : `Is this ${task.to_page}?`),
    muted("A rough version of the screen is still that screen."),
    casePictures(report.app.get(task.app), { ...task, screenshot_before, screenshot_after }),
    h("div.actions", [["Yes", true], ["No", false]].map(([text, passed]) =>
      button(text, () => save({ passed }), { id: `say-${text}`, "aria-keyshortcuts": text[0] })), muted("Keys: Y and N")));
}

async function labelPage(report, { parts: [asked] }) {
  requireServer(report);
  const kind = Object.hasOwn(LABEL_KINDS, asked) ? asked : "rankings";
  const [work, problem, agreement] = [h("div.labelling", { tabindex: -1 }), h("p.worse", { role: "alert" }), h("div")];
  const state = { rater: remembered("rater") ?? "", skip: 0, saved: [], busy: false };

  // If a step fails, the answer stays on the page to be sent again.
  const step = async (action) => {
    if (state.busy) return;
    state.busy = true;
    try {
      await action?.();
      await showNext();
      refill(problem);
      work.focus({ preventScroll: true });
    } catch (error) {
      refill(problem, error.message);
    }
    state.busy = false;
  };
  const showNext = async () => {
    const { task, done, total } = await askServer(`${kind}?${new URLSearchParams({ rater: state.rater, skip: state.skip })}`);
    const save = (answer) => step(async () => {
      await askServer(`${kind}/${task.id}`, "PUT", { rater: state.rater, ...answer });
      state.saved.push(task.id);
    });
    const undo = () => step(async () => {
      await askServer(`${kind}/${state.saved.at(-1)}`, "DELETE", { rater: state.rater });
      state.saved.pop();
      state.skip = 0;
    });
    refill(work,
      h("div.actions", h("progress", { value: done, max: total || 1, "aria-label": "Labelled" }), h("span", { role: "status" }, `${done} of ${total} labelled`),
        button("Undo", undo, { disabled: !state.saved.length }), button("Skip", () => step(() => (state.skip += 1)), { disabled: total - done < 2 })),
      task ? (kind === "cases" ? verdictForm : rankingForm)(report, task, save) : h("p", total ? "All done." : "There is nothing to label here."));
    refill(agreement, agreementCard(await askServer("agreement")));
  };
  const rename = (event) => step(() => Object.assign(state, { rater: remembered("rater", event.target.value.trim()), saved: [], skip: 0 }));
  await showNext();
  const content = [
    pageHead("Label", "Blind: names, scores and verdicts are hidden, and nothing is filled in. Each answer is saved at once.", {
      actions: h("div.setting", h("label", { for: "rater" }, "Your name, if several people label"), h("input", { id: "rater", value: state.rater, maxlength: 100, onchange: rename })),
    }),
    h("div.card.flush", tabs("What to label", Object.entries(LABEL_KINDS).map(([key, text]) => [text, addressOf(["label", key]), key === kind])), work, problem),
    folded("Show the agreement so far", agreement),
  ];
  return { title: "Label", content };
}
