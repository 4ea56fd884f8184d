// Package fetcher is the Go half of fetcher.aw.
package fetcher

import (
	"context"
	"io"
	"net/http"
)

// A Page is the answer to a request.
type Page struct {
	Status int
	Body   []byte
}

// Get fetches a page, unless ctx ends first.
func Get(ctx context.Context, url string) (Page, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return Page{}, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return Page{Status: response.StatusCode, Body: body}, err
}
