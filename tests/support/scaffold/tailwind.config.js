export default { content: ["./index.html", "./src/**/*.{js,ts,jsx,tsx}"] };
