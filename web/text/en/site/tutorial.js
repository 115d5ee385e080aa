export const FRAME_TITLE = 'The game, as a lesson';

export const statuses = {
  asked: 'One moment…',
  failed: 'The lesson couldn’t be downloaded. Check your connection.',
  ready: 'Over to you',
  finished: 'Well done!',
};
