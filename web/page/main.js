import { startConsole } from "./console.js";
import { button, ignoreRepeats } from "./controls.js";
import { byId } from "./dom.js";
import { game, onNews } from "./game.js";
import { connect } from "./link/connection.js";
import { startStatus } from "./link/status.js";
import { stageViews } from "./map/view.js";
import { startToolbar } from "./toolbar.js";
import { gridView } from "./week/grid-view.js";
import { timelineView } from "./week/timeline-view.js";

const views = [...stageViews(), gridView(), timelineView()];
const tabs = views.map((view, index) => button(view.title, () => show(index), { role: "tab" }));

/** @param {number} shown */
function show(shown) {
  const { element, title, onShow } = views[shown];
  views.forEach((view, index) => {
    view.element.hidden = view.element !== element;
    tabs[index].setAttribute("aria-selected", String(index === shown));
    tabs[index].tabIndex = index === shown ? 0 : -1;
  });
  element.setAttribute("aria-label", title);
  sessionStorage.setItem("view", title);
  onShow();
}

for (const { element } of views) {
  element.setAttribute("role", "tabpanel");
  element.hidden = true;
  byId("views").append(element);
}
byId("tabs").append(...tabs);
byId("tabs").addEventListener("keydown", (event) => {
  const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
  if (step) {
    const next = (tabs.findIndex((tab) => tab === event.target) + step) % tabs.length;
    show(next);
    tabs[next].focus();
  }
});

onNews("welcome", () => {
  const title = sessionStorage.getItem("view") ?? (game.rehearsal ? "Map" : "Desk");
  show(
    Math.max(
      views.findIndex((view) => view.title === title),
      0,
    ),
  );
});
onNews("stage", () => (byId("map-name").textContent = game.stage.map));
ignoreRepeats();
startToolbar(byId("toolbar"));
startConsole(byId("console"));
startStatus(byId("status"), byId("login"));
connect();
