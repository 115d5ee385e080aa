/** Opens something, looks at it, and leaves by Escape. */
export const visitor =
  (phone, look) =>
  async (name, ...taps) => {
    await phone.tap(...taps);
    await look(name);
    await phone.page.keyboard.press('Escape');
    await phone.settled();
  };
