import{n as o,o as r}from"./chunk-MZ6U4HHV.js";function f(n){let u=r(null),e=r(n);return o(()=>{e.current!==void 0&&e.current!==n&&u.current?.focus(),e.current=n},[n]),u}export{f as a};
