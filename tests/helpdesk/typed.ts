export const HOSTILE_LINE = '=1+1 <img src=x onerror="alert(1)">\r\nBcc: tous@example.fr';
export const AS_ONE_LINE = '=1+1 <img src=x onerror="alert(1)"> Bcc: tous@example.fr';
export const HOSTILE_TEXT = "</script><img src=x>\r\nligne deux\r\n\r\n@SOMME(A1)";
