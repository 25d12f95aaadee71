/// What a tape can say: an action, or something that shapes the actions around it.
enum Statement {
  case action(Command.Action)
  case setting(name: String, Setting)
  case restart
  case source(String)
  case copy(String)
  case paste(pace: Duration?)
  case ignored(String)
}

/// A choice of how the app starts.
enum Setting {
  case flow(String)
  case link(String)
  case columns(Int)
  case rows(Int)
  case inspector(Bool)
}
