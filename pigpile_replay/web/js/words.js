// Saying things in the chosen language.

/** @param {Host} host @returns {Say} */
export function speaker(host) {
  return (key, values = {}) => {
    /** @type {string} */
    const template = host.get("_words")[host.get("lang")][key];
    return template.replace(
      /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g,
      (_, name, one, many) =>
        one === undefined ? String(values[name]) : `${values[name]} ${values[name] === 1 ? one : many}`,
    );
  };
}

/** Python sends each text in every language, in the order of `_words`. @param {Host} host @param {string[]} text */
export function inLanguage(host, text) {
  return text[Object.keys(host.get("_words")).indexOf(host.get("lang"))];
}
