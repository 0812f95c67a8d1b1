// The yardstick for acknowledgements: it checks the signature, stores nothing and does nothing.
export default (app) => {
  app.on("issues.opened", async () => {});
};
