// Prints the enums of web/platform/enums.js as a C++ header.
import * as enums from '../../web/platform/enums.js';

console.log('// Generated from web/platform/enums.js.\n#pragma once\nnamespace cartes::platform {');
for (const [name, values] of Object.entries(enums)) {
  const members = Object.entries(values).map(
    ([key, value]) => `${key[0].toUpperCase()}${key.slice(1)} = ${value}`,
  );
  console.log(`enum class ${name} { ${members.join(', ')} };`);
}
console.log('}');
