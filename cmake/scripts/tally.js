// Counts the tests that passed, failed and were skipped, from the runners' JUnit reports.
import { XMLParser } from 'fast-xml-parser';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */
/** @typedef {{ name: string, failure?: unknown[], error?: unknown[], skipped?: unknown[] }} TestCase */
/** @typedef {{ testsuites?: Suite[], testsuite?: Suite[], testcase?: TestCase[] }} Suite */

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

/** @param {Suite} suite @returns {TestCase[]} */
function casesIn({ testsuites = [], testsuite = [], testcase = [] }) {
  return [...testcase, ...[...testsuites, ...testsuite].flatMap(casesIn)];
}

/**
 * A run that exits badly, or that ran no test, always counts as a failure.
 * @param {boolean} ok
 * @param {string[]} reports
 * @returns {Tally & { failures: TestCase[] }}
 */
export function tally(ok, reports) {
  const cases = reports.flatMap((report) => casesIn(parser.parse(report)));
  const failures = cases.filter(({ failure, error }) => failure ?? error);
  const skipped = cases.filter((each) => each.skipped && !failures.includes(each)).length;
  const passed = cases.length - failures.length - skipped;
  return { passed, failed: Math.max(failures.length, ok && passed > 0 ? 0 : 1), skipped, failures };
}

/** The last line of a run. @param {Tally} total */
export const lastLine = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
