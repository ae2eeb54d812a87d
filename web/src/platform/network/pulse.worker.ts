// Beats four times a second. A hidden tab's own timers slow to once a minute; a worker's do not.

setInterval(() => postMessage(null), 250);
