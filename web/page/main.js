import { startConsole } from "./console.js";
import { button, byId } from "./dom.js";
import { follow, game, onNews } from "./game.js";
import { mapView } from "./map/view.js";
import { startToolbar } from "./toolbar.js";
import { gridView } from "./week/grid-view.js";
import { timelineView } from "./week/timeline-view.js";

const views = [mapView(), gridView(), timelineView()];
const tabs = views.map((view, index) =>
  button(view.title, () => show(index), { role: "tab", "aria-controls": `view-${index}` }),
);

/** @param {number} shown */
function show(shown) {
  views.forEach((view, index) => {
    view.element.hidden = index !== shown;
    tabs[index].setAttribute("aria-selected", String(index === shown));
    tabs[index].tabIndex = index === shown ? 0 : -1;
  });
  views[shown].element.dispatchEvent(new Event("show"));
}

views.forEach((view, index) => {
  view.element.id = `view-${index}`;
  view.element.setAttribute("role", "tabpanel");
  view.element.setAttribute("aria-label", view.title);
  byId("views").append(view.element);
});
byId("tabs").append(...tabs);
byId("tabs").addEventListener("keydown", (event) => {
  const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
  if (step) {
    const next = (tabs.findIndex((tab) => tab === event.target) + step) % tabs.length;
    show(next);
    tabs[next].focus();
  }
});
show(0);

onNews("stage", () => (byId("map-name").textContent = game.stage.map));
startToolbar(byId("toolbar"));
startConsole(byId("console"));
follow((online) => (byId("offline").hidden = online));
