import { sees, typeIn } from '../players/rooms.js';
import { expect, test } from './harness/test.js';

test('a wrong code is kept for correcting, and so is a name that is too long', async ({ guest, rooms }) => {
  const phone = await guest();
  await phone.open('?salon=K7MQ2X');
  await sees(phone, 'Aucun salon n’a ce code');
  await phone.tap('Saisir un autre code');
  await expect(phone.control('Code du salon', 'textbox')).toHaveValue('K7MQ2X');
  await typeIn(phone, 'Code du salon', 'K7MQ');
  await phone.tap('Continuer');
  await sees(phone, 'Un code a six lettres');
  await typeIn(phone, 'Code du salon', await rooms.create('rami'));
  await phone.tap('Continuer', 'Rejoindre');
  await sees(phone, 'Il manque le prénom');
  await typeIn(phone, 'Mon prénom', 'a'.repeat(21));
  await sees(phone, '20 caractères au plus');
  await expect(phone.control('Rejoindre')).toBeDisabled();
});
