"""Speed and memory, each beside a baseline measured in the same run. See docs/performance.md."""
