util.initializer {
  util.return
}
