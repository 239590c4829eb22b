// The live host's side of table.js: a stand-in for each widget's model, over one socket.

import table from "./table.js";

const SILENCE = 10000; // ms without a heartbeat, after which the connection counts as lost
const RETRY = 1000; // ms, and as much again by lot, so that a class does not return all at once
const TYPING = 1000; // ms for which keystrokes are gathered, since each message is a write to disk
const UNSENT = "dozen-unsent:";

const { page } = document.body.dataset;
const main = document.querySelector("main");
const status = document.querySelector("#status");

// A browser may refuse to store anything. The page then forgets on a reload, but still works.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function secret(storage, name) {
  const fresh = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n + 2 ** 32).join("");
  const known = attempt(() => window[storage].getItem(name)) ?? fresh;
  attempt(() => window[storage].setItem(name, known));
  return known;
}

const device = { tab: secret("sessionStorage", "dozen"), browser: secret("localStorage", "dozen") };
const outbox = `${UNSENT}${page}:${device.tab}`;
const stored = (name) => attempt(() => JSON.parse(localStorage.getItem(name))) ?? [];

let unsent = stored(outbox);
let code = new URLSearchParams(location.search).get("code") ?? "";
let socket = null;
let isReady = false;
let watchdog;
let typed = null;
let typing;
const views = [];

function showStatus() {
  const { connected, sending, unsaved, lost } = status.dataset;
  const saves = main.querySelector("[data-saves]")?.dataset.saves;
  let [state, text] = ["good", saves ?? connected];
  if (unsent.length && saves) text = sending;
  if (main.querySelector("[data-unsaved]")) [state, text] = ["bad", unsaved];
  if (!isReady) [state, text] = ["bad", lost];
  [status.className, status.textContent] = [state, text];
}

function keep(events) {
  unsent = events;
  attempt(() => localStorage.removeItem(outbox));
  if (events.length) attempt(() => localStorage.setItem(outbox, JSON.stringify(events)));
  showStatus();
}

const transmit = (message) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));

// Not quietly: the page that they were typed on may be gone, so the new one must show them.
const transmitAgain = (events) => events.forEach((event) => transmit({ ...event, quiet: false }));

function sendTyped() {
  clearTimeout(typing);
  if (typed && isReady) transmit(typed);
  typed = null;
}

function send(event) {
  if (event.text) event.text = event.text.slice(0, Number(main.dataset.longestText));
  const last = unsent[unsent.length - 1];
  const isRetyped = event.live && last?.live && last.key === event.key && last.topic === event.topic;
  keep([...(isRetyped ? unsent.slice(0, -1) : unsent), event]);
  if (!isRetyped) sendTyped();
  if (event.live && !typed) typing = setTimeout(sendTyped, TYPING);
  if (event.live) typed = event;
  else if (isReady) transmit(event);
}

// A tab that was closed while the server was away has left its events in this browser.
function adoptOrphans(topic) {
  for (const name of attempt(() => Object.keys(localStorage)) ?? []) {
    const events = name.startsWith(UNSENT) && name !== outbox ? stored(name) : [];
    if (events[0]?.topic !== topic) continue;
    localStorage.removeItem(name);
    keep([...unsent, ...events]);
    transmitAgain(events);
  }
}

function makeView(depth, shown) {
  const values = { shown, heard: "", narrow: false, cramped: false };
  const listeners = new EventTarget();
  const model = {
    get: (name) => values[name],
    set(name, value) {
      values[name] = value;
      listeners.dispatchEvent(new Event(`change:${name}`));
    },
    on: (name, listener) => listeners.addEventListener(name, listener),
    off: (name, listener) => listeners.removeEventListener(name, listener),
    send: (event) => send({ ...event, depth }),
    save_changes: () => isReady && transmit({ narrow: values.narrow, cramped: values.cramped }),
  };
  const holder = main.appendChild(document.createElement("div"));
  holder.className = depth ? "dozen-guest" : "dozen-alone";
  const stop = table.render({ model, el: holder.appendChild(document.createElement("div")) });
  return { model, remove: () => (stop(), holder.remove()) };
}

function show(changes, depth) {
  const before = views[depth]?.model.get("shown") ?? {};
  const shown = { ...before, ...changes, regions: { ...before.regions, ...changes.regions } };
  if (!views[depth]) views[depth] = makeView(depth, shown);
  else if (Object.keys(changes).length) views[depth].model.set("shown", shown);
}

function hear(id) {
  const place = unsent.findIndex((event) => event.id === id);
  if (place >= 0) keep(unsent.slice(place + 1));
  for (const { model } of views) model.set("heard", id);
}

function receive({ data }) {
  const news = JSON.parse(data);
  watch();
  for (const view of views.splice(news.views.length)) view.remove();
  news.views.forEach(show);
  news.heard.forEach(hear);
  if (!isReady) {
    isReady = true;
    views[0].model.save_changes();
    transmitAgain(unsent);
  }
  if (news.views[0].topic && !page) adoptOrphans(news.views[0].topic);
  if (news.code && news.code !== code) {
    code = news.code;
    history.replaceState(null, "", `?code=${code}`);
  }
  document.title = (main.querySelector("h2") ?? document.querySelector("h1")).textContent;
  showStatus();
}

function watch() {
  clearTimeout(watchdog);
  watchdog = setTimeout(lose, SILENCE);
}

// A socket whose Wi-Fi has gone can take minutes to close, so it is simply left behind.
function lose() {
  socket.onclose = socket.onmessage = null;
  socket.close();
  isReady = false;
  showStatus();
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, RETRY * (1 + Math.random()));
}

function connect() {
  const address = new URL(`socket?page=${page}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => transmit({ ...device, text: code.slice(0, 100) });
  socket.onmessage = receive;
  socket.onclose = lose;
  watch();
}

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => (document.documentElement.dataset.jpThemeLight = !dark.matches);
dark.onchange();
if (page) history.replaceState(null, "", location.pathname);
addEventListener("pagehide", sendTyped);
addEventListener("offline", () => isReady && lose());
connect();
