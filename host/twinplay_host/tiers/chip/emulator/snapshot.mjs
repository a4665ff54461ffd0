// Remembers every object that can be reached from a root, so that the emulator can go back to that moment.

export class Snapshot {
  /** Objects and buffers in `skipped` are not entered. */
  constructor(root, skipped) {
    this.objects = [];
    this.arrays = [];
    this.memories = [];
    const found = new Set([root]);
    for (const object of found) {
      if (ArrayBuffer.isView(object)) {
        if (!skipped.includes(object.buffer)) found.add(object.buffer);
        continue;
      }
      if (object instanceof ArrayBuffer) {
        this.keep(new Uint8Array(object));
        continue;
      }
      const values = Object.values(object);
      if (Array.isArray(object)) this.arrays.push({ object, values: object.slice() });
      else this.objects.push({ object, keys: Object.keys(object), values });
      for (const value of values) if (typeof value === "object" && value && !skipped.includes(value)) found.add(value);
    }
  }

  keep(bytes) {
    this.memories.push({ bytes, copy: bytes.slice() });
  }

  restore() {
    for (const { bytes, copy } of this.memories) bytes.set(copy);
    for (const { object, values } of this.arrays) object.splice(0, object.length, ...values);
    for (const { object, keys, values } of this.objects) {
      keys.forEach((key, index) => {
        if (object[key] !== values[index]) object[key] = values[index];
      });
    }
  }
}
