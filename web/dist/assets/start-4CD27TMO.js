import{xc as a}from"./chunk-RFWT3766.js";import"./chunk-GH5PFG5Y.js";export{a as start};
