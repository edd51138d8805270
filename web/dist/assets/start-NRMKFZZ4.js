import{Ib as a}from"./chunk-G4YPC6K3.js";export{a as start};
