// A bot for GAME_TITLE. Change NAME and choose(); the rest speaks the protocol.
//
//     manilha games GAME_NAME          the rules, the view's fields and the actions
//     manilha bot check GAME_NAME .    plays a few matches; --trace shows every message
"use strict";

// The referee reads the real standard output. Whatever console.log() says goes to
// standard error, where it does no harm.
const tellReferee = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

const NAME = "My bot";

/**
 * Picks one of the legal actions. Try console.log(view), and look at it with --trace.
 * @param {Record<string, any>} view all that you may know now
 * @param {string[]} legal the actions that you may take
 * @param {Record<string, any>[]} events what happened since your last turn
 * @returns {{action: string, why: string}} the replay shows `why`
 */
function choose(view, legal, events) {
  const bold = legal.filter((action) => action !== "fold");
  const choices = bold.length > 0 ? bold : legal;
  return { action: choices[Math.floor(random() * choices.length)], why: "anything but folding" };
}

let seed = 0;

/**
 * Like Math.random(), but the same tournament seed gives the same matches.
 * @returns {number} from 0 up to 1
 */
function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (/** @type {string} */ line) => {
    const message = JSON.parse(line);
    if (message.type === "hello") {
      seed = message.seed;
      tellReferee(JSON.stringify({ name: NAME }) + "\n");
    } else if (message.type === "turn") {
      tellReferee(JSON.stringify(choose(message.view, message.legal, message.events)) + "\n");
    }
    // An "end" message closes each match, and takes no answer.
  });
