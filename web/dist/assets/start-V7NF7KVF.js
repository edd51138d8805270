import{fc as a}from"./chunk-XU4KQNO5.js";export{a as start};
