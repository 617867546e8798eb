// The two pieces, as SVG around the origin.

export const JAGUAR = `<circle r="33" fill="#f0a92b" stroke="#6b3d05" stroke-width="3"/>
  <g fill="#3a2205"><path d="M-25-9C-31-25-16-30-10-20zM25-9C31-25 16-30 10-20z"/></g>
  <path d="M0-22C16-22 24-10 23 2 22 16 10 25 0 25S-22 16-23 2C-24-10-16-22 0-22z" fill="#f8c655" stroke="#3a2205" stroke-width="1.5"/>
  <ellipse cy="14" rx="11" ry="9" fill="#fff4da"/><g fill="#3a2205"><path d="M-5 7H5L0 13zM-16-5Q-8-8-5 0-13 2-16-5zM16-5Q8-8 5 0 13 2 16-5z"/>
  ${[
    [0, -16],
    [-8, -14],
    [8, -14],
    [0, -8],
    [-17, 6],
    [17, 6],
    [-14, 13],
    [14, 13],
  ]
    .map(([x, y]) => `<circle cx="${x}" cy="${y}" r="2"/>`)
    .join("")}</g>
  <path d="M0 13v3m-6 2q4 2 6-2 2 4 6 2" fill="none" stroke="#3a2205" stroke-width="1.5"/>`;
export const DOG = `<circle r="29" fill="#39424e" stroke="#171c23" stroke-width="3"/>
  <path d="M0-17C10-17 13-9 13 0 13 9 8 19 0 19S-13 9-13 0C-13-9-10-17 0-17z" fill="#f1ece2"/>
  <path d="M-8-16C-20-18-24-2-19 6-13 4-11-6-8-16zM8-16C20-18 24-2 19 6 13 4 11-6 8-16z" fill="#b9a284"/>
  <g fill="#171c23"><circle cx="-5.5" cy="-3" r="2"/><circle cx="5.5" cy="-3" r="2"/><ellipse cy="9" rx="4.5" ry="3.4"/></g>`;
