import{jc as a}from"./chunk-2IG5VIMC.js";import"./chunk-GH5PFG5Y.js";export{a as start};
