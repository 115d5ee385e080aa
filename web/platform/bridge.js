// The JavaScript end of bridge.h.
const ARGUMENT_BYTES = 16;

/**
 * @param {() => Uint8Array} heap Returns the wasm's memory. An earlier view is useless once the memory has grown.
 * @param {Record<string, object>} services
 */
export function createBridge(heap, services) {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const encoder = new TextEncoder();
  /** @type {Map<number, Function>} */
  const methods = new Map();
  /** @type {DataView} */
  let view = new DataView(new ArrayBuffer(0));
  let returnedText = new Uint8Array();

  /** @param {number} address */
  function methodAt(address) {
    let method = methods.get(address);
    if (!method) {
      const [service, name] = decoder.decode(heap().subarray(address, heap().indexOf(0, address))).split('.');
      method = /** @type {Function} */ (Reflect.get(services[service], name).bind(services[service]));
      methods.set(address, method);
    }
    return method;
  }

  return {
    /** @param {number} method @param {number} address @param {number} count */
    call(method, address, count) {
      const bytes = heap();
      if (view.buffer !== bytes.buffer) view = new DataView(bytes.buffer);
      const values = [];
      for (let at = address; values.length < count; at += ARGUMENT_BYTES) {
        const start = view.getUint32(at + 8, true);
        const length = view.getInt32(at + 12, true);
        values.push(
          length < 0 ? view.getFloat64(at, true) : decoder.decode(bytes.subarray(start, start + length)),
        );
      }
      const result = methodAt(method)(...values);
      if (typeof result !== 'string') return Number(result) || 0;
      returnedText = encoder.encode(result);
      return returnedText.length;
    },

    /** @param {number} destination */
    takeText(destination) {
      heap().set(returnedText, destination);
    },
  };
}
