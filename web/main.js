// Shows the view that the address names. A view that is hidden lives on, and so does its search.

import { optimizeView } from "./fences/optimize.js";
import { playView } from "./fences/play.js";
import { setView } from "./fences/set.js";
import { h, isTyping } from "./lib/dom.js";
import { readText } from "./lib/files.js";
import { Store } from "./lib/store.js";
import { assistView } from "./ships/assist.js";
import { heatmapView } from "./ships/heatmap.js";
import { duelView } from "./ships/play.js";

/** @import { Context, View } from "./lib/view.js" */

/** @type {Map<string, {title: string, make: (context: Context) => View}>} */
const VIEWS = new Map([
  ["fences-play", { title: "Play Slitherlink", make: playView }],
  ["fences-set", { title: "Set a Slitherlink", make: setView }],
  ["fences-optimize", { title: "Find the best loop", make: optimizeView }],
  ["ships-play", { title: "Play Battleship", make: duelView }],
  ["ships-assist", { title: "Assist a game on paper", make: assistView }],
  ["ships-heatmap", { title: "Map recorded boards", make: heatmapView }],
]);

/** @type {Map<string, {view: View, section: HTMLElement, store: Store, life: AbortController}>} */
const made = new Map();
const [FIRST] = VIEWS;
/** @type {Store<string>} */
const lastShown = new Store("view");
const start = lastShown.load(FIRST[0]);

/** Shows the view that the address names. It is made first if it is new, or if another tab has changed its work. */
function show() {
  const wanted = location.hash.slice(1) || start;
  const [name, { title, make }] = [...VIEWS].find(([name]) => name === wanted) ?? FIRST;
  if (location.hash !== `#${name}`) history.replaceState(null, "", `#${name}`);
  let shown = made.get(name);
  if (!shown || shown.store.isStale) {
    shown?.life.abort();
    shown?.section.remove();
    const [store, life] = [new Store(name), new AbortController()];
    const view = make({ store, signal: life.signal, send });
    const heading = h("h2", { class: "unseen" }, title);
    const section = h(
      "section",
      { id: `view-${name}`, "aria-label": title },
      heading,
      store.notice.element,
      view.element,
    );
    document.querySelector("main")?.append(section);
    made.set(name, (shown = { view, section, store, life }));
  }
  for (const other of made.values()) other.section.hidden = other !== shown;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }
  document.title = `${title} · gridwise`;
  lastShown.save(name);
  return shown.view;
}

/** @type {Context["send"]} */
function send(name, text) {
  history.pushState(null, "", `#${name}`);
  show().take?.(Promise.resolve(text));
}

addEventListener("hashchange", show);
addEventListener("focus", show);
addEventListener("keydown", (event) => {
  if (isTyping(event) || event.target instanceof HTMLSelectElement || event.altKey) return;
  const [key, view] = [event.key.toLowerCase(), show()];
  if (!event.ctrlKey && !event.metaKey) view.key?.(key);
  else if (view.undo && (key === "z" || key === "y")) {
    event.preventDefault();
    view.undo(key === "y" || event.shiftKey);
  }
});
addEventListener("paste", (event) => {
  const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
  if (isTyping(event)) return;
  if (text) show().take?.(Promise.resolve(text));
  else if (file) show().take?.(readText(file));
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [files, text] = [event.dataTransfer?.files ?? [], event.dataTransfer?.getData("text")];
  if (files.length === 0 && isTyping(event)) return;
  event.preventDefault();
  const { take } = show();
  if (files.length > 1) take?.(Promise.reject(new Error("drop one file at a time")));
  else if (files.length === 1) take?.(readText(files[0]));
  else if (text) take?.(Promise.resolve(text));
});
show();
