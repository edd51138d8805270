<<<<<<<< HEAD:web/dist/assets/chunk-JXCZ6QIY.js
import{A as i,qa as r}from"./chunk-GFOA2I4A.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
========
import{A as i,pa as r}from"./chunk-SKFKF26F.js";var e=[1,2,3];function p({title:t,line:n,children:d}){return i("div",{class:"porch card",children:[i("div",{class:"felt",children:[i(r,{heaps:e}),i("div",{children:[i("h1",{children:i("bdi",{children:t})}),i("p",{class:"muted",children:n})]})]}),d]})}export{p as a};
>>>>>>>> de7fa45 (Play and solve every take-and-break game, in misère play too):web/dist/assets/chunk-HAMLK4JL.js
