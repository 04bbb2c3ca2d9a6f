// Tables that fit the screen, and the replay that the address names.

function fitTables() {
  for (const table of document.querySelectorAll("table")) {
    table.classList.remove("stacked");
    if (table.parentNode.scrollWidth <= table.parentNode.clientWidth) continue;
    const headings = table.tHead.rows[0].cells;
    for (const cell of table.querySelectorAll("td")) cell.dataset.heading = headings[cell.cellIndex].textContent;
    table.classList.add("stacked");
  }
}

const dialog = document.querySelector("dialog");
const replays = [...document.querySelectorAll(".replay")];
let shown = null; // its holder, and its iframe

function openReplay(holder, frame) {
  const iframe = Object.assign(document.createElement("iframe"), { title: "Replay", srcdoc: holder.dataset.page });
  iframe.addEventListener("load", () => {
    iframe.contentDocument.body.style.cssText += holder.closest("section")?.style.cssText ?? "";
    iframe.contentWindow.postMessage({ frame }, "*");
    iframe.contentWindow.focus();
  });
  shown = { holder, iframe };
  dialog.showModal(); // first, so that the replay is laid out at its real size
  dialog.prepend(iframe);
}

function closeReplay() {
  shown?.iframe.remove();
  shown = null;
  dialog.close();
}

function followAddress() {
  const [id, frame] = location.hash.slice(1).split("/");
  const holder = replays.find((each) => each.dataset.id === id);
  if (holder && holder === shown?.holder) return shown.iframe.contentWindow.postMessage({ frame }, "*");
  closeReplay();
  if (holder) openReplay(holder, frame);
}

function dismiss() {
  closeReplay();
  history.replaceState(null, "", location.href.split("#")[0]);
}

dialog.querySelector("button").addEventListener("click", dismiss);
dialog.addEventListener("cancel", dismiss);
addEventListener("message", ({ source, data }) => {
  if (!shown || source !== shown.iframe.contentWindow) return;
  if (data.close) dismiss();
  else history.replaceState(null, "", `#${shown.holder.dataset.id}/${data.frame}`);
});
document.addEventListener("click", (event) => {
  // Not the browser's own jump, which would take the focus from the link that is to get it back.
  const link = event.target.closest('a[href^="#"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.hash);
  followAddress();
});
addEventListener("hashchange", followAddress);
addEventListener("resize", fitTables);
fitTables();
followAddress();
