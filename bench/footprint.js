// node footprint.js DRIVER URL PID      DRIVER is "relay" or a turns driver
// Prints the server's memory, idle and with 1,000 joined connections, as one JSON line.
import { deadline, round, rssKiB, sleep } from "./measure.js";

const [driver, url, pid] = process.argv.slice(2);
const { openRoom } = await import(
  driver === "relay" ? "./relay-room.js" : `./drivers/${driver}.js`
);
const CONNECTIONS = 1000; // rounded up to whole rooms
deadline(90);

async function settledKiB() {
  // V8 collects about 8 s after going quiet.
  await sleep(["relay", "parlor"].includes(driver) ? 2000 : 12000);
  return rssKiB(pid);
}

const idle = await settledKiB();
const sockets = [];
while (sockets.length < CONNECTIONS) {
  sockets.push(...(await openRoom(url, { onUpdate() {} })).sockets);
}
const kiBPerConnection = round(((await settledKiB()) - idle) / sockets.length, 1);
console.log(JSON.stringify({ idleMiB: round(idle / 1024, 2), kiBPerConnection }));
process.exit(sockets.every((socket) => socket.isOpen) ? 0 : 1);
