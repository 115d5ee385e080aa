/** Whether an address works only on the machine that opens it. @param {URL} url */
export const isLoopback = ({ hostname }) =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1]|(.*\.)?localhost)$/.test(hostname);
