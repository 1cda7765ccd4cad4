/** Each keeps its first group and hides the rest. None matches a quote or a backslash, so JSON stays JSON. */
const secrets = [
  // An interaction's token, in a route and by itself.
  /(\/(?:interactions|webhooks)\/\d+\/)[^\s/?"\\]+/g,
  /()aW50ZXJhY3Rpb246[\w-]+/g,
  // A bot's token.
  /(Bot )[\w-]+\.[\w.-]+/g,
  /()\b[\w-]{20,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  // The live board's links, and the Activity's client secret.
  /(#link=|#guest=|client_secret=)[\w%-]+/g,
  // A password in an address, or in a connection string.
  /(postgres[\w+]*:\/\/[^\s/:"\\]*:)[^\s"\\]+(?=@)/gi,
  /(:\/\/[^\s/:"\\]*:)[^\s/"\\]+(?=@)/g,
  /((?:password|\bpwd)=)[^\s&"\\]+/gi,
];

export function hideSecrets(text: string): string {
  return secrets.reduce((rest, secret) => rest.replace(secret, "$1[hidden]"), text);
}

/** Keeps a database address with a password from being used as a file's name. */
export function mayHoldSecret(text: string): boolean {
  return /\w\w:\/\/|(?<!^[a-z]):.*@|(password|pwd)\s*=/i.test(text) || hideSecrets(text) !== text;
}
