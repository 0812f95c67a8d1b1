// Runs the `emulate` package's GitHub with the options on standard input, until it is stopped.
import { json } from "node:stream/consumers";
import { createEmulator } from "emulate";

await createEmulator({ service: "github", hostname: "127.0.0.1", ...(await json(process.stdin)) });
