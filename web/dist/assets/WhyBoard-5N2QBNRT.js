import{a as o,b as r,c as m}from"./chunk-D6N72OT2.js";import"./chunk-XU4KQNO5.js";export{m as WhyBoard,o as showingWhy,r as useWhy};
