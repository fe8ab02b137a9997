// Usage: node read-pack.mjs PACK OUT. Unpacks a compendium as `fvtt package unpack` does, with no settings file.
import { extractPack } from "@foundryvtt/foundryvtt-cli";

await extractPack(process.argv[2], process.argv[3]);
