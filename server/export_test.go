package server

// Routes returns the method and the path of each one in the table.
func Routes() (routes [][2]string) {
	for _, route := range new(Server).routes() {
		routes = append(routes, [2]string{route.method, apiRoot + route.path})
	}
	return routes
}
