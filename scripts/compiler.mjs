const CURES = {
  win32: 'run Node’s installer again and tick “Automatically install the necessary tools”',
  darwin: 'run xcode-select --install',
  other: 'install them (on Debian or Ubuntu: sudo apt install python3 make g++)',
};

/**
 * One sentence in place of npm's pages, if the install failed for want of the tools that compile SQLite.
 * @param {string} complaint What npm printed.
 */
export function missingCompiler(complaint, platform = process.platform) {
  const wanting =
    /gyp ERR! find (Python|VS)|not found: make|No Xcode or CLT|make: \S+: (No such file|[Cc]ommand not found|not found)/;
  if (!complaint.includes('sqlite12') || !wanting.test(complaint)) return null;
  const cure = platform === 'win32' || platform === 'darwin' ? CURES[platform] : CURES.other;
  return `On Node ${process.version} SQLite has to be compiled, which needs Python, make and a C++ compiler, so ${cure}, or use a current update of Node 22 or later, which needs none of them.`;
}
