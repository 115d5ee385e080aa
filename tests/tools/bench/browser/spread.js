/** The median, the 95th percentile when there are enough samples for one, and the worst. */
export function spread(milliseconds) {
  if (milliseconds.length === 0) throw new Error('Nothing was measured.');
  const sorted = milliseconds.toSorted((a, b) => a - b);
  const at = (share) => {
    const value = sorted[Math.ceil(share * sorted.length) - 1];
    return `${value.toFixed(value < 100 ? 1 : 0)} ms`;
  };
  const tail = sorted.length >= 40 ? `, 95th percentile ${at(0.95)}` : '';
  return `median ${at(0.5)}${tail}, worst ${at(1)} (${sorted.length} samples)`;
}
