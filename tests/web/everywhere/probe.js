// Runs before the page's own scripts. It only takes notes, and keeps downloads off the disk.
window.probe = { faults: [], connections: [], downloads: [], tones: 0, askedToPersist: false, drawn: new Set() };
addEventListener("error", (event) => probe.faults.push(event.message));
addEventListener("unhandledrejection", (event) => probe.faults.push(String(event.reason)));

function after(object, method, note) {
  const original = object?.[method];
  if (!original) return;
  object[method] = function (...given) {
    const result = original.apply(this, given);
    note.call(this, result, ...given);
    return result;
  };
}

const blobs = new Map();
after(URL, "createObjectURL", (address, blob) => blobs.set(address, blob));
HTMLAnchorElement.prototype.click = function () {
  probe.downloads.push(blobs.get(this.href));
};
after(IDBFactory.prototype, "open", (request) =>
  request.addEventListener("success", () => probe.connections.push(request.result)),
);
after(window.StorageManager?.prototype, "persist", () => (probe.askedToPersist = true));
after(OscillatorNode.prototype, "start", () => probe.tones++);
after(CanvasRenderingContext2D.prototype, "putImageData", function () {
  queueMicrotask(() => probe.drawn.add(this.canvas.closest(".console").dataset.view));
});
