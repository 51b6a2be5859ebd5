// Loaded into a bot's process, so that the benchmark can ask how much CPU time it has used.
process.on('message', () => process.send?.(process.cpuUsage()));
process.channel?.unref();
