// What outlasts a reload. Where storage is forbidden, the tab's history entry stands in.

const standIn = { ...history.state };

export function recall(name) {
  if (name in standIn) return standIn[name];
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    delete standIn[name];
  } catch {
    standIn[name] = value;
  }
  history.replaceState(standIn, "");
}
